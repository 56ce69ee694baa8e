import type { Command } from 'commander';
import { notice } from '../failure.js';
import { checkOutputs, readJson, save } from '../files.js';
import { examples } from '../flags.js';
import { samplesCsv } from '../reports/csv.js';
import { merge } from '../reports/merge.js';
import { writerFor } from '../reports/writers.js';
import { isTimed, resultsSchema } from '../results/schema.js';

export function addReport(program: Command): void {
  program
    .command('report')
    .description('merge results into a page with charts, Markdown or CSV')
    .argument('<results...>', 'JSON files from maze-bench run')
    .option('--baseline <name>', "give each speedup over this contender (default: the runs' own)")
    .option('--out <file>', 'a .html, .md, .csv or .svg file (default: print Markdown)')
    .option('--samples <file>', 'also save the raw samples as CSV, one to a line')
    .addHelpText('after', examples('report shard-*.json --out report.html'))
    .action(run);
}

async function run(
  files: string[],
  { out = '-', samples, baseline }: { out?: string; samples?: string; baseline?: string },
): Promise<void> {
  const write = await writerFor(out === '-' ? '.md' : out);
  await checkOutputs({ out: out === '-' ? undefined : out, samples }, files);
  const runs = [];
  for (const name of files) runs.push({ ...(await readJson(name, resultsSchema)), name });
  const report = merge(runs, baseline);
  report.warnings.forEach(notice);
  if (samples !== undefined) {
    if (report.results.some((row) => isTimed(row) && !row.raw))
      notice('some of these results were stored without raw samples');
    await save(samples, samplesCsv(report));
  }
  if (out === '-') process.stdout.write(write(report));
  else await save(out, write(report));
}

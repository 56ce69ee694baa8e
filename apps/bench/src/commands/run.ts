import { mkdirSync } from 'node:fs';
import type { Command } from 'commander';
import { ExitCode, notice } from '../failure.js';
import { checkWritable, naming, save } from '../files.js';
import { collect, examples, toAmount, toList, toShard, toWhole, toWholes } from '../flags.js';
import { Profiles } from '../profiles.js';
import { describeSource, thisCommit, thisMachine, VERSION } from '../provenance.js';
import { merge } from '../reports/merge.js';
import { resultsTable } from '../reports/tables.js';
import { terminalTable } from '../reports/terminal.js';
import { writerFor } from '../reports/writers.js';
import { describeFailures, isTimed, type Results, SCHEMA_VERSION } from '../results.js';
import { Runner } from '../runner.js';
import { loadSuite, type Settings, type Shard, shardOf } from '../suite.js';

interface RunFlags extends Settings {
  seed?: number[];
  plugin?: string[];
  profile?: string;
  shard?: Shard;
  json?: true;
  out?: string;
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('time solvers on generated mazes or on files')
    .argument('[suite]', 'a JSON file of settings, which flags override')
    .optionsGroup('Cases:')
    .option('--solvers <a,b>', 'the solvers (default: bfs)', toList)
    .option('--plugin <file>', 'also time the solvers that this module exports', collect)
    .option('--generators <a,b>', 'the kinds of maze (default: four that differ widely)', toList)
    .option('--files <a,b>', 'maze files, instead or as well', toList)
    .option('--sizes <n,n>', 'the sides in cells (default: 1024)', toWholes)
    .option('--seed <n,n>', 'the seeds (default: 1)', toWholes)
    .option('--shard <i/n>', 'run only part i of n, counted from 1', toShard)
    .optionsGroup('Timing:')
    .option('--rounds <n>', 'how many new threads time each case (default: 5)', toWhole)
    .option('--threads <n>', 'also measure the throughput of n workers at once', toWhole)
    .option(
      '--timeout <seconds>',
      'fail a case if one search takes longer (default: 300)',
      toAmount,
    )
    .option(
      '--max-memory <mb>',
      'fail a case that needs more (default: most of what is free)',
      toAmount,
    )
    .optionsGroup('Output:')
    .option('--profile <dir>', 'write a .cpuprofile of each case')
    .option('--json', 'print the results as JSON')
    .option('--out <file>', 'save the results as .json, or a report as .html, .md or .csv')
    .addHelpText(
      'after',
      examples(
        'run --solvers auto,bfs --sizes 1024,4096',
        'run --plugin my-solver.js --profile profiles',
        'run suite.json --shard 2/4 --out shard-2.json',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { seed, plugin, profile, shard, json, out, ...settings } = flags;
  const suite = await loadSuite(file, {
    ...settings,
    ...(seed && { seeds: seed }),
    ...(plugin && { plugins: plugin }),
  });
  const write = out === undefined || /\.json$|^-$/i.test(out) ? undefined : await writerFor(out);
  const inputs = [file ?? [], suite.plugins, suite.mazes.flatMap(({ path }) => path ?? [])].flat();
  if (out !== undefined && out !== '-') await checkWritable(out, inputs);
  if (profile !== undefined) await naming(profile, () => mkdirSync(profile, { recursive: true }));

  const profiles = profile === undefined ? undefined : new Profiles(profile);
  const runner = new Runner(shard ? shardOf(suite, shard) : suite, profiles);
  const header = { machine: thisMachine(), version: VERSION, commit: thisCommit(), shard };
  // A job scheduler ends a job with SIGTERM. A package manager passes Ctrl-C on a second time.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, runner.stop.bind(runner));
  const rows = await runner.run();
  const results: Results = {
    schemaVersion: SCHEMA_VERSION,
    ...header,
    ...(runner.stopped && { interrupted: true }),
    results: rows,
  };

  const text = `${JSON.stringify(results, null, 2)}\n`;
  const printsJson = json ?? out === '-';
  process.stdout.write(printsJson ? text : overview(results));
  for (const summary of profiles?.summaries ?? []) {
    (printsJson ? process.stderr : process.stdout).write(`\n${summary}\n`);
  }
  process.exitCode = conclude(results, runner.skipped);
  if (out === undefined || out === '-' || (runner.stopped && rows.length === 0)) return;
  await save(out, write ? write(merge([{ name: out, ...results }])) : text);
}

function overview(run: Results): string {
  return `${describeSource(run)}\n${terminalTable(resultsTable(run.results))}\n`;
}

/** Says what has no figures, and why. */
function conclude({ results, interrupted }: Results, skipped: readonly string[]): ExitCode {
  for (const reason of skipped) notice(`skipped ${reason}`);
  describeFailures(results).forEach(notice);
  if (!interrupted) return results.every(isTimed) ? ExitCode.Done : ExitCode.FailedCheck;
  notice(`interrupted, with ${results.length} of the cases kept`);
  return ExitCode.Interrupted;
}

import { mkdirSync } from 'node:fs';
import { diagonalRules } from '@mazeworks/core';
import { type Command, Option } from 'commander';
import { exitCodeFor, notice, UsageError } from '../failure.js';
import { checkOutputs, isSpecial, naming, save } from '../files.js';
import { examples, toAmount, toAmounts, toList, toShard, toWhole, toWholes } from '../flags.js';
import { Runner } from '../measuring/runner.js';
import { samplesCsv } from '../reports/csv.js';
import { merge } from '../reports/merge.js';
import { Profiles } from '../reports/profiles.js';
import { overview } from '../reports/terminal.js';
import { writerFor } from '../reports/writers.js';
import { describeMachine, thisCommit, thisMachine } from '../results/provenance.js';
import { fingerprintOf, rowsToKeep } from '../results/resume.js';
import { type Results, SCHEMA_VERSION } from '../results/schema.js';
import { compareRows, summarize } from '../results/speedup.js';
import { inputsOf, loadSuite, type Shard, shardOf } from '../suite/suite.js';
import { VERSION } from '../version.js';
import { conclude } from './conclude.js';
import { addContenders, addLimits, type SharedFlags, toSettings } from './options.js';

interface RunFlags extends SharedFlags {
  profile?: string;
  shard?: Shard;
  json?: true;
  out?: string;
  samples?: string;
  resume?: boolean;
}

/** The results of a long sweep grow large, and saving them then gets only this share of its time. */
const SAVING_SHARE = 0.05;
const QUICK_SAVE_MS = 500;

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('time solvers on generated mazes, files or scenarios')
    .argument('[suite]', 'a JSON file of settings, which flags override');
  addContenders(command, 'bfs, auto with weights, diagonals or rules, plane or lacam')
    .optionsGroup('Workloads:')
    .option('--generators <a,b>', 'the kinds of maze (default: four that differ widely)', toList)
    .option('--files <a,b>', 'maze files or .scen scenarios, instead or as well', toList)
    .option(
      '--sizes <n,rxc>',
      'the sides in cells, or rows by columns as in 512x2048 (default: 1024)',
      toList,
    )
    .option(
      '--density <x,x>',
      'for obstacles: the shares of blocked tiles (default: 0.25)',
      toAmounts,
    )
    .option('--terrain <a,b>', 'for terrain: patches, roads or slopes (default: patches)', toList)
    .option('--seed <n,n>', 'the seeds (default: 1)', toWholes)
    .option('--pairs <n>', 'ask n random pairs, or n problems of a scenario', toWhole)
    .option('--apart <moves>', 'put the ends of each pair this far apart', toWhole)
    .option('--diagonal', 'allow diagonal moves (default: only in a scenario)')
    .option('--no-diagonal', 'allow none, even in a scenario')
    .addOption(
      new Option('--corners <rule>', 'allow diagonal moves, by this rule').choices(diagonalRules),
    )
    .option('--any-angle', 'ask for the shortest path in straight lines at any angle')
    .option(
      '--agents <n>',
      'ask for a plan for n agents, the first of a scenario or random',
      toWhole,
    )
    .option('--improve <seconds>', 'with --agents: how long to improve the first plan', toAmount)
    .option('--max-weight <n>', 'give each cell a random weight from 1 to n', toWhole)
    .option('--unit-size <n>', 'move a square unit of n by n cells', toWhole)
    .option('--turn-cost <n>', 'what each quarter turn costs', toAmount)
    .option('--wrap', 'join the opposite edges of a tile grid')
    .option('--blocked <n>', 'bar n random cells, as other units do', toWhole)
    .option('--edits <n>', 'toggle n random tiles or walls for each query', toWhole)
    .option('--tiles', 'turn thin walls into tiles')
    .option('--searcher', 'keep one Searcher for all the queries (default: only in a scenario)')
    .option('--no-searcher', 'keep none, even in a scenario')
    .option('--shard <i/n>', 'run only part i of n, counted from 1', toShard)
    .optionsGroup('Timing:')
    .option('--rounds <n>', 'how many new threads time each case (default: as needed)', toWhole)
    .option('--threads <n>', 'also measure the throughput of n workers at once', toWhole);
  addLimits(command)
    .optionsGroup('Output:')
    .option('--profile <dir>', 'write a .cpuprofile of each case')
    .option('--json', 'print the results as JSON')
    .option('--out <file>', 'save the results as .json, or a report as .html, .md, .csv or .svg')
    .option('--samples <file>', 'save the raw samples as CSV, one to a line')
    .option('--resume', 'keep the finished cases in --out (default: if that run was interrupted)')
    .option('--no-resume', 'start afresh')
    .addHelpText(
      'after',
      examples(
        'run --solvers auto,bfs --sizes 1024,4096',
        'run --plugin mine.js --pairs 100 --baseline auto --profile profiles',
        'run --program "python3 mine.py" --files arena.map.scen',
        'run suite.json --shard 2/4 --out shard-2.json',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { profile, shard, json, out: target, samples, resume, ...settings } = flags;
  const whole = await loadSuite(file, toSettings(settings));
  const suite = shard ? shardOf(whole, shard) : whole;
  const out = target === '-' ? undefined : target;
  const write = out === undefined || /\.json$/i.test(out) ? undefined : await writerFor(out);
  await checkOutputs({ out, samples }, [file ?? [], inputsOf(whole)].flat());
  if (profile !== undefined) await naming(profile, () => mkdirSync(profile, { recursive: true }));
  const checkpoint = out === undefined || write || isSpecial(out) ? undefined : out;
  if (resume && checkpoint === undefined) throw new UsageError('--resume needs --out FILE.json');

  const provenance = { machine: thisMachine(), version: VERSION, commit: thisCommit(), shard };
  // Machines of one kind differ a little in how much memory they report.
  const fingerprint = fingerprintOf(suite, {
    ...provenance,
    machine: describeMachine(provenance.machine),
  });
  const { baseline } = suite;
  const resultsOf = (interrupted: boolean): Results => {
    const results = compareRows(runner.results, baseline);
    return {
      schemaVersion: SCHEMA_VERSION,
      ...provenance,
      fingerprint,
      ...(interrupted && { interrupted }),
      ...(baseline !== undefined && { baseline, summary: summarize(results) }),
      ...(runner.skipped.length > 0 && { skipped: runner.skipped }),
      results,
    };
  };
  const profiles = profile === undefined ? undefined : new Profiles(profile);
  const canResume = checkpoint !== undefined && resume !== false;
  let nextSave = 0;
  const runner = new Runner(suite, {
    profiles,
    kept: canResume ? await rowsToKeep(checkpoint, fingerprint, resume === true) : undefined,
    async onRow() {
      if (checkpoint === undefined || performance.now() < nextSave) return;
      const began = performance.now();
      // The last save tries again, and reports what is wrong.
      await save(checkpoint, toJson(resultsOf(true))).catch(() => undefined);
      const ms = performance.now() - began;
      if (ms > QUICK_SAVE_MS) nextSave = began + ms / SAVING_SHARE;
    },
  });
  await runner.run();

  const results = resultsOf(runner.stopped);
  const report = merge([{ name: out ?? 'this', ...results }]);
  process.exitCode = conclude(runner);
  // Saved first, since a reader that has gone ends the program. One stopped at once spares the old file.
  const outputs = [
    [out, () => (write ? write(report) : toJson(results))],
    [samples, () => samplesCsv(report)],
  ] as const;
  for (const [name, textOf] of outputs) {
    if (name === undefined || (results.results.length === 0 && runner.stopped)) continue;
    await naming(name, textOf)
      .then((text) => save(name, text))
      .catch((error: unknown) => (process.exitCode = exitCodeFor(error)));
  }
  const printsJson = json ?? target === '-';
  if (printsJson) process.stdout.write(toJson(results));
  else if (results.results.length > 0) process.stdout.write(overview(report));
  for (const summary of profiles?.summaries ?? [])
    (printsJson ? process.stderr : process.stdout).write(`\n${summary}\n`);
  if (profiles && suite.programs.length > 0) notice('only JavaScript contenders are profiled');
}

/** A list of numbers stays on one line. No string can match, since a string holds no line break. */
function toJson(results: Results): string {
  const text = JSON.stringify(results, null, 2);
  return `${text.replace(/\[\n[\s\d.,e+nul-]+\]/g, (list) => list.replace(/\s/g, ''))}\n`;
}

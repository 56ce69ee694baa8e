import type { Command } from 'commander';
import { group } from 'd3-array';
import { ExitCode, notice, UsageError } from '../failure.js';
import { examples, toWhole } from '../flags.js';
import type { Case } from '../measuring/case.js';
import { Runner } from '../measuring/runner.js';
import { attemptsOf, bucketTable, type Measured, scoreOf } from '../reports/scenario.js';
import { speedupTable } from '../reports/tables.js';
import { terminalTable } from '../reports/terminal.js';
import { isTimed } from '../results/schema.js';
import { compareRows, summarize } from '../results/speedup.js';
import { medianByColumn } from '../statistics.js';
import { loadSuite } from '../suite/suite.js';
import { bothWays } from '../suite/workloads.js';
import { costTimes } from '../units.js';
import { readScenario } from '../workloads/scenario.js';
import { conclude } from './conclude.js';
import { addContenders, addLimits, type SharedFlags, toSettings } from './options.js';

const MOST_FAULTS_SHOWN = 10;

interface ScenarioFlags extends SharedFlags {
  map?: string;
  solver?: string;
  sample?: number;
  json?: true;
}

export function addScenario(program: Command): void {
  const command = program
    .command('scenario')
    .description('check and time a Moving AI scenario, in both directions')
    .argument('<file>', 'the .scen file');
  addContenders(command, 'astar, if there is no other contender')
    .option('--solver <name>', 'the same as --solvers')
    .optionsGroup('Options:')
    .option('--map <file>', 'the map (default: the one that it names, in the same folder)')
    .option('--sample <n>', 'run only n problems, spread through the file', toWhole);
  addLimits(command)
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      examples(
        'scenario arena.map.scen --solver jps',
        'scenario arena.map.scen --plugin mine.js --baseline jps',
      ),
    )
    .action(run);
}

async function run(file: string, flags: ScenarioFlags): Promise<void> {
  const { map, solver, sample, json, ...rest } = flags;
  if (sample === 0) throw new UsageError('--sample must be 1 or more');
  const settings = toSettings(rest);
  const solvers = [solver ?? [], settings.solvers ?? []].flat();
  if (solvers.length === 0 && !(settings.plugins ?? settings.programs ?? settings.gppc))
    solvers.push('astar');
  const maps = await readScenario(file, { mapFile: map, sample });
  const workloads = maps.map((it) => bothWays(file, it));
  const asked = workloads.filter(({ identity }) => identity.pairs);
  const suite = await loadSuite(undefined, { ...settings, solvers, rounds: 1 }, asked);

  const runner = new Runner(suite, { keepsGoing: true });
  await runner.run();
  process.exitCode = conclude(runner);
  if (runner.stopped || process.exitCode === ExitCode.BadInput) return;

  const ran = runner.cases.filter(({ result }) => result);
  const byContender = group(ran, ({ contender }) => contender.name);
  // With no problem that can be asked, no case has run.
  if (asked.length === 0) byContender.set(solvers.at(0) ?? 'it', []);
  const scores = [...byContender].map(([name, cases]) => {
    const attempts = maps.flatMap(({ problems }, index) => {
      const entry = cases.find(({ workload }) => workload === workloads[index]);
      return attemptsOf(problems, entry && measuredOf(entry));
    });
    const failed = cases.flatMap(({ result }) => (result && !isTimed(result) ? result : [])).at(0);
    return {
      ...scoreOf(name, attempts),
      failure: failed?.failure,
      error: failed?.error,
      output: failed?.output,
      attempts,
    };
  });
  const { baseline } = suite;
  // A contender with a wrong answer has no speedup.
  const right = ran.filter((entry) => measuredOf(entry)?.faults.size === 0);
  const results = compareRows(
    right.flatMap(({ result }) => result ?? []),
    baseline,
  );

  for (const { solver, mismatches, failure } of scores) {
    if (mismatches.length > 0) process.exitCode = ExitCode.FailedCheck;
    const who = scores.length > 1 ? `${solver}: ` : '';
    for (const { index, fault } of failure ? [] : mismatches.slice(0, MOST_FAULTS_SHOWN))
      notice(`${who}problem ${index}: ${fault}`);
  }
  if (json) {
    const contenders = scores.map((score) => ({ ...score, attempts: undefined }));
    const speedups = baseline === undefined ? {} : { baseline, summary: summarize(results) };
    console.log(JSON.stringify({ ...contenders[0], contenders, ...speedups }, null, 2));
    return;
  }
  for (const {
    solver,
    attempts,
    optimal,
    total,
    failure,
    meanCostRatio,
    worstCostRatio,
  } of scores) {
    if (!failure) console.log(terminalTable(bucketTable(attempts)));
    console.log(`${solver} matched ${optimal} of ${total} problems, both ways.`);
    if (meanCostRatio && worstCostRatio && worstCostRatio > 1)
      console.log(
        `Its paths cost ${costTimes(meanCostRatio)} the cheapest on average, and ${costTimes(worstCostRatio)} at worst.`,
      );
  }
  const speedups = speedupTable({ results, baseline });
  if (speedups) console.log(terminalTable(speedups));
}

function measuredOf({ result, solo }: Case): Measured | undefined {
  if (!result || !isTimed(result)) return undefined;
  const [{ raw, byQuery, faults }] = solo;
  const { costRatio = [] } = byQuery as { costRatio?: Measured['costRatios'] };
  return { ms: medianByColumn(raw.ms), costRatios: costRatio, faults };
}

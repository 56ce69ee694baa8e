import { type SolverName, solvers } from '@mazeworks/core';
import { type Command, Option } from 'commander';
import { ExitCode, notice, UsageError } from '../failure.js';
import { examples, toWhole } from '../flags.js';
import { figure } from '../reports/tables.js';
import { terminalTable } from '../reports/terminal.js';
import { groupBy } from '../lists.js';
import { loadScenario, type Outcome, runScenario } from '../scenario.js';
import { median, sum } from '../statistics.js';

const MOST_TABLE_ROWS = 20;
const MOST_FAULTS_SHOWN = 10;

interface ScenarioFlags {
  map?: string;
  solver: SolverName;
  sample?: number;
  json?: true;
}

export function addScenario(program: Command): void {
  const withDiagonals = Object.values(solvers).flatMap((it) => (it.diagonals ? it.name : []));
  program
    .command('scenario')
    .description('check and time a Moving AI scenario, in both directions')
    .argument('<file>', 'the .scen file')
    .option('--map <file>', 'the map (default: the one that it names, in the same folder)')
    .addOption(new Option('--solver <name>', 'the solver').choices(withDiagonals).default('astar'))
    .option('--sample <n>', 'run only n problems, spread through the file', toWhole)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('scenario arena.map.scen --solver jps'))
    .action(run);
}

async function run(file: string, { map, solver, sample, json }: ScenarioFlags): Promise<void> {
  if (sample === 0) throw new UsageError('--sample must be 1 or more');
  const outcomes = runScenario(await loadScenario(file, map, sample), solvers[solver]);
  const mismatches = outcomes.flatMap(({ index, fault }) => (fault ? { index, fault } : []));
  const buckets = [...groupBy(outcomes, ({ bucket }) => bucket)].sort(([a], [b]) => a - b);
  const overall = tally(outcomes);
  if (json) {
    const byBucket = buckets.map(([bucket, members]) => ({ bucket, ...tally(members) }));
    console.log(JSON.stringify({ solver, ...overall, buckets: byBucket, mismatches }, null, 2));
  } else {
    console.log(bucketTable(buckets));
    console.log(`${solver} matched ${overall.optimal} of ${overall.total} problems, both ways.`);
  }
  for (const { index, fault } of mismatches.slice(0, MOST_FAULTS_SHOWN)) {
    notice(`problem ${index}: ${fault}`);
  }
  if (mismatches.length > 0) process.exitCode = ExitCode.FailedCheck;
}

function tally(
  outcomes: readonly Outcome[],
): Record<'total' | 'optimal' | 'medianMs' | 'totalMs', number> {
  const times = outcomes.flatMap(({ ms }) => ms);
  const optimal = outcomes.filter(({ fault }) => !fault).length;
  return { total: outcomes.length, optimal, medianMs: median(times), totalMs: sum(times) };
}

/** A file may have hundreds of buckets, so neighbours share a row. */
function bucketTable(buckets: readonly [number, Outcome[]][]): string {
  const perRow = Math.ceil(buckets.length / MOST_TABLE_ROWS);
  const rows = Array.from({ length: Math.ceil(buckets.length / perRow) }, (_, row) => {
    const group = buckets.slice(row * perRow, (row + 1) * perRow);
    const [first, last] = [group[0][0], group[group.length - 1][0]];
    const { total, optimal, medianMs, totalMs } = tally(group.flatMap(([, members]) => members));
    const label = first === last ? first : `${first}–${last}`;
    return [label, total, optimal, figure(medianMs), figure(totalMs)].map(String);
  });
  const head = ['bucket', 'problems', 'optimal', 'median ms', 'total ms'];
  return terminalTable({ head, rows, textColumns: 1 });
}

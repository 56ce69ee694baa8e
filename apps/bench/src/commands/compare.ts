import { type Command, Option } from 'commander';
import { ExitCode, notice, UsageError } from '../failure.js';
import { readJson } from '../files.js';
import { examples, toAmount } from '../flags.js';
import { terminalTable } from '../reports/terminal.js';
import { haveSameQueries, type Metric, METRICS } from '../results/change.js';
import type { Interval } from '../results/interval.js';
import { caseName } from '../results/names.js';
import { describeMachine } from '../results/provenance.js';
import {
  type CaseIdentity,
  type CaseResult,
  identityOf,
  isTimed,
  type Results,
  resultsSchema,
} from '../results/schema.js';
import { judge, kindOf, type Verdict } from '../results/verdict.js';
import { figure } from '../units.js';

interface CompareFlags {
  threshold: number;
  metric: keyof typeof METRICS;
  strict?: true;
  json?: true;
}

interface Comparison extends CaseIdentity {
  readonly name: string;
  readonly verdict: Verdict;
  readonly old: number | null;
  readonly new: number | null;
  readonly ratio: number | null;
  readonly interval: Interval | null;
}

const ADVICE: Partial<Record<Verdict, string>> = {
  noise: 'For noise, use more --rounds, a quieter machine or --metric visited.',
  unmeasured: 'An unmeasured case lacks that figure in one of the runs.',
};

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('tell a real change from noise, and exit 1 on a regression')
    .argument('<old>', 'results of maze-bench run')
    .argument('<new>', 'later results of the same cases')
    .option('--threshold <percent>', 'the least slowdown that counts', toAmount, 10)
    .addOption(
      new Option('--metric <name>', 'what to compare')
        .choices(Object.keys(METRICS))
        .default('time'),
    )
    .option('--strict', 'also exit 1 if a case cannot be judged')
    .option('--json', 'print the verdicts as JSON')
    .addHelpText(
      'after',
      examples(
        'compare main.json branch.json --threshold 5',
        'compare main.json branch.json --metric visited --strict',
      ),
    )
    .action(run);
}

async function run(oldFile: string, newFile: string, flags: CompareFlags): Promise<void> {
  const { threshold, strict, json } = flags;
  const metric: Metric = METRICS[flags.metric];
  const runs = [await readJson(oldFile, resultsSchema), await readJson(newFile, resultsSchema)];
  const [older, newer] = runs.map(byName);
  const cases = [...newer].flatMap(([name, after]) => {
    const before = older.get(name);
    return before ? compare(before, after, metric, threshold / 100) : [];
  });
  if (cases.length === 0) throw new UsageError(`${oldFile} and ${newFile} have no case in common`);

  const [oldMachine, newMachine] = runs.map(({ machine }) => describeMachine(machine));
  if (oldMachine !== newMachine && metric.steady)
    notice(`the machines differ: ${oldMachine}; ${newMachine}`);
  const missing = [...older.keys()].filter((name) => !newer.has(name));
  for (const name of missing) notice(`only ${oldFile} has ${name}`);
  for (const name of newer.keys()) if (!older.has(name)) notice(`only ${newFile} has ${name}`);

  const count = (kind: string): number => cases.filter((it) => kindOf(it.verdict) === kind).length;
  const [regressed, unjudged] = [count('regressed'), count('unjudged') + missing.length];
  if (regressed > 0 || (strict && unjudged > 0)) process.exitCode = ExitCode.FailedCheck;
  if (json) {
    const summary = { metric: flags.metric, threshold, regressed, unjudged, missing };
    console.log(JSON.stringify({ ...summary, cases }, null, 2));
    return;
  }
  const head = [
    'case',
    'verdict',
    `old ${metric.unit}`,
    `new ${metric.unit}`,
    metric.steady ? 'change at equal load' : 'change',
    '95% interval',
  ];
  console.log(terminalTable({ head, rows: cases.map(describe), textColumns: 2 }));
  for (const [verdict, advice] of Object.entries(ADVICE))
    if (cases.some((it) => it.verdict === verdict)) console.log(advice);
  console.log(
    `${regressed} of ${cases.length + missing.length} regressed and ${unjudged} could not be judged, at a threshold of ${threshold}%.`,
  );
}

function byName({ results }: Results): Map<string, CaseResult> {
  return new Map(results.map((result) => [caseName(result), result]));
}

function compare(
  before: CaseResult,
  after: CaseResult,
  metric: Metric,
  threshold: number,
): Comparison {
  const name = caseName(after);
  if (isTimed(before) && isTimed(after) && !haveSameQueries(before, after))
    notice(`the two runs asked different queries of ${name}`);
  const { verdict, ratio = null, interval = null } = judge(before, after, metric, threshold);
  const [old, now] = [before, after].map((row) =>
    isTimed(row) ? (metric.ofRow(row) ?? null) : null,
  );
  return { name, ...identityOf(after), verdict, old, new: now, ratio, interval };
}

function describe({ name, verdict, old, new: now, ratio, interval }: Comparison): string[] {
  const percent = (share: number): string =>
    (share - 1).toLocaleString('en', {
      style: 'percent',
      signDisplay: 'exceptZero',
      maximumFractionDigits: Math.abs(share - 1) < 0.2 ? 1 : 0,
    });
  return [
    name,
    verdict,
    ...[old, now].map((value) => (value === null ? '' : figure(value))),
    ratio === null ? '' : percent(ratio),
    interval && interval[0] === interval[1] ? 'exact' : (interval?.map(percent).join(' to ') ?? ''),
  ];
}

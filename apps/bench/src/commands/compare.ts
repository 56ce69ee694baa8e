import type { Command } from 'commander';
import { ExitCode, notice, UsageError } from '../failure.js';
import { readJson } from '../files.js';
import { examples, toAmount } from '../flags.js';
import { terminalTable } from '../reports/terminal.js';
import { caseName } from '../results/names.js';
import { describeMachine } from '../results/provenance.js';
import { type CaseResult, isTimed, type Results, resultsSchema } from '../results/schema.js';
import { changeBetween, judge, queryMs } from '../results/verdict.js';
import { figure } from '../units.js';

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('tell a real change from noise, and exit 1 on a regression')
    .argument('<old>', 'results of maze-bench run')
    .argument('<new>', 'later results of the same cases')
    .option('--threshold <percent>', 'the least slowdown that counts', toAmount, 10)
    .addHelpText('after', examples('compare main.json branch.json --threshold 5'))
    .action(run);
}

async function run(
  oldFile: string,
  newFile: string,
  { threshold }: { threshold: number },
): Promise<void> {
  const runs = [await readJson(oldFile, resultsSchema), await readJson(newFile, resultsSchema)];
  const [older, newer] = runs.map(byName);
  const pairs = [...newer].flatMap(([name, after]) => {
    const before = older.get(name);
    return before ? { name, before, after, verdict: judge(before, after, threshold / 100) } : [];
  });
  if (pairs.length === 0) throw new UsageError(`${oldFile} and ${newFile} have no case in common`);

  const [oldMachine, newMachine] = runs.map(({ machine }) => describeMachine(machine));
  if (oldMachine !== newMachine) notice(`the machines differ: ${oldMachine}; ${newMachine}`);
  for (const name of older.keys()) if (!newer.has(name)) notice(`only ${oldFile} has ${name}`);
  for (const name of newer.keys()) if (!older.has(name)) notice(`only ${newFile} has ${name}`);

  const rows = pairs.map(({ name, before, after, verdict }) => [
    name,
    verdict,
    ...[before, after].map((row) => (isTimed(row) ? figure(queryMs(row)) : 'failed')),
    ...changes(before, after),
  ]);
  const head = ['case', 'verdict', 'old ms', 'new ms', 'change', 'at equal load', 'margin'];
  console.log(terminalTable({ head, rows, textColumns: 2 }));
  const regressed = pairs.filter(({ verdict }) => verdict === 'slower' || verdict === 'broken');
  console.log(`${regressed.length} of ${pairs.length} regressed, at a threshold of ${threshold}%.`);
  const unsure = pairs.filter(({ verdict }) => verdict === 'noise').length;
  if (unsure > 0)
    console.log(`${unsure} could not be judged: use more --rounds, or a quieter machine.`);
  if (regressed.length > 0) process.exitCode = ExitCode.FailedCheck;
}

function byName({ results }: Results): Map<string, CaseResult> {
  return new Map(results.map((result) => [caseName(result), result]));
}

function changes(before: CaseResult, after: CaseResult): string[] {
  if (!isTimed(before) || !isTimed(after)) return ['', '', ''];
  const { ratio, margin } = changeBetween(before, after);
  const percent = (change: number): string =>
    (change - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
  return [
    percent(queryMs(after) / queryMs(before)),
    percent(ratio),
    `±${Math.round(100 * margin)}%`,
  ];
}

// Scores one contender on a scenario, problem by problem and bucket by bucket.
import { group, max, mean, sum } from 'd3-array';
import { median } from '../statistics.js';
import { figure } from '../units.js';
import type { ScenarioProblem } from '../workloads/scenario.js';
import type { Table } from './tables.js';

const MOST_TABLE_ROWS = 20;

/** By query: each problem without a flaw forwards, and then backwards. */
export interface Measured {
  readonly ms: readonly number[];
  readonly costRatios: readonly (number | null)[];
  readonly faults: ReadonlyMap<number, string>;
}

interface Attempt extends Pick<ScenarioProblem, 'index' | 'bucket'> {
  readonly ms: readonly number[];
  readonly costRatios: readonly number[];
  readonly fault: string | undefined;
}

type Tally = Record<'total' | 'optimal' | 'medianMs' | 'totalMs', number>;

export interface Score extends Tally {
  readonly solver: string;
  /** Of the answers that were accepted. */
  readonly meanCostRatio: number | undefined;
  readonly worstCostRatio: number | undefined;
  readonly buckets: readonly (Tally & { bucket: number })[];
  readonly mismatches: readonly { index: number; fault: string }[];
}

export function attemptsOf(
  problems: readonly ScenarioProblem[],
  measured: Measured | undefined,
): Attempt[] {
  let asked = 0;
  return problems.map(({ index, bucket, flaw }) => {
    if (flaw || !measured)
      return { index, bucket, ms: [], costRatios: [], fault: flaw ?? 'it gave no answer' };
    const [there, back] = [asked++, asked++];
    const backFault = measured.faults.get(back);
    const fault = measured.faults.get(there) ?? (backFault && `backwards, ${backFault}`);
    const costRatios = [there, back].flatMap((it) => measured.costRatios[it] ?? []);
    return { index, bucket, ms: [measured.ms[there], measured.ms[back]], costRatios, fault };
  });
}

export function scoreOf(solver: string, attempts: readonly Attempt[]): Score {
  const ratios = attempts.flatMap(({ costRatios }) => costRatios);
  return {
    solver,
    ...tally(attempts),
    meanCostRatio: mean(ratios),
    worstCostRatio: max(ratios),
    buckets: bucketsOf(attempts).map(([bucket, members]) => ({ bucket, ...tally(members) })),
    mismatches: attempts
      .flatMap(({ index, fault }) => (fault ? { index, fault } : []))
      .sort((a, b) => a.index - b.index),
  };
}

/** A file may have hundreds of buckets, so neighbours share a row. */
export function bucketTable(attempts: readonly Attempt[]): Table {
  const buckets = bucketsOf(attempts);
  const perRow = Math.ceil(buckets.length / MOST_TABLE_ROWS);
  const rows = Array.from({ length: Math.ceil(buckets.length / perRow) }, (_, row) => {
    const shared = buckets.slice(row * perRow, (row + 1) * perRow);
    const [first, last] = [shared[0][0], shared[shared.length - 1][0]];
    const { total, optimal, medianMs, totalMs } = tally(shared.flatMap(([, members]) => members));
    const label = first === last ? first : `${first}–${last}`;
    return [label, total, optimal, figure(medianMs), figure(totalMs)].map(String);
  });
  return { head: ['bucket', 'problems', 'optimal', 'median ms', 'total ms'], rows, textColumns: 1 };
}

function bucketsOf(attempts: readonly Attempt[]): [number, Attempt[]][] {
  return [...group(attempts, ({ bucket }) => bucket)].sort(([a], [b]) => a - b);
}

function tally(attempts: readonly Attempt[]): Tally {
  const times = attempts.flatMap(({ ms }) => ms);
  const optimal = attempts.filter(
    ({ fault, costRatios }) => !fault && costRatios.every((it) => it === 1),
  ).length;
  return { total: attempts.length, optimal, medianMs: median(times) || 0, totalMs: sum(times) };
}

// How one case's figure compares with another's. A round is one observation, since each has a new worker.
import { sum, variance } from 'd3-array';
import { mean, meanOfMedians, medianByColumn } from '../statistics.js';
import { type Doubt, doubtOfMean, type Interval, intervalAround } from './interval.js';
import type { RawRound, TimedCase } from './schema.js';

/** V8 compiles a little differently in each worker, which a few rounds can hide by luck. */
const LEAST_DEVIATION = 0.025;
/** One or two rounds cannot show how workers differ, so they are taken to differ as much as is ever usual. */
const FEW_ROUNDS = { below: 3, deviation: 0.15, freedom: 4 };
/** Solvers feel the load from half to twice as much as is allowed for, so this share of the allowance is a standard error. */
const LOAD_DOUBT = 0.4;
/** The same for waiting for a core, which comes in lumps. */
const CONTENTION_DOUBT = 0.15;
/** Times that vary this many times less without the allowance for load do not follow the load. */
const STEADIER = 16;

export interface Metric {
  readonly unit: string;
  readonly ofRow: (row: TimedCase) => number | undefined;
  readonly measured: (round: RawRound) => number | undefined;
  /** With the machine's own speed taken out. A count has no need of it. */
  readonly steady?: (round: RawRound) => number | undefined;
}

export const METRICS = {
  time: {
    unit: 'ms',
    ofRow: queryMs,
    measured: ({ ms }) => meanOfMedians(ms),
    steady: ({ steadyMs }) => steadyMs,
  },
  cpu: {
    unit: 'CPU ms',
    ofRow: ({ cpuMs }) => cpuMs,
    measured: ({ cpuMs }) => cpuMs && meanOfMedians(cpuMs),
    steady: ({ steadyCpuMs }) => steadyCpuMs,
  },
  visited: {
    unit: 'visited',
    ofRow: ({ visited }) => visited || undefined,
    measured: ({ visited }) => visited,
  },
  cost: { unit: 'cost', ofRow: ({ cost }) => cost || undefined, measured: ({ cost }) => cost },
} satisfies Record<string, Metric>;

export interface Change {
  readonly ratio: number;
  readonly interval: Interval;
}

/** The logarithm of a figure. */
interface Estimate {
  readonly log: number;
  readonly doubts: readonly Doubt[];
  /** How much the rounds vary, where they are stored. */
  readonly spread: number;
}

/** The time of a typical run of the average query. */
export function queryMs({ meanMs, medianMs }: TimedCase): number {
  return meanMs ?? medianMs;
}

/** The new figure over the old, at equal load. Undefined unless both have it. */
export function changeBetween(
  before: TimedCase,
  after: TimedCase,
  metric: Metric,
): Change | undefined {
  const rows = [before, after];
  if (rows.some((row) => metric.ofRow(row) === undefined)) return undefined;
  const measured = rows.map((row) => estimate(row, metric, 'measured'));
  if (!metric.steady) return changeOf(measured);
  const unpaired = haveSameQueries(before, after) ? [] : queryDoubts(before, after);
  const steady = rows.map((row) => estimate(row, metric, 'steady'));
  const ignoresLoad = STEADIER * sum(measured, (it) => it.spread) < sum(steady, (it) => it.spread);
  if ((ignoresLoad && rows.every(hasEnoughRounds)) || !before.load || !after.load)
    return changeOf(measured, unpaired);
  const allowance = Math.log(changeOf(steady).ratio / changeOf(measured).ratio);
  return changeOf(steady, [...unpaired, { variance: (LOAD_DOUBT * allowance) ** 2 }]);
}

/** As measured, since rivals take turns. The interval also allows for other queries of the same kind. */
export function speedupOver(base: TimedCase, row: TimedCase): Change {
  const ratio = queryMs(base) / queryMs(row);
  const measured = [row, base].map((it) => estimate(it, METRICS.time, 'measured'));
  const [low, high] = changeOf(measured, queryDoubts(row, base)).interval;
  return { ratio, interval: [Math.min(low, ratio), Math.max(high, ratio)] };
}

export function standardErrorOf(rounds: readonly RawRound[]): number {
  return Math.sqrt(sum(ofRounds(rounds, METRICS.time, 'steady').doubts, (it) => it.variance));
}

function changeOf([before, after]: readonly Estimate[], more: readonly Doubt[] = []): Change {
  const ratio = Math.exp(after.log - before.log);
  return { ratio, interval: intervalAround(ratio, [...before.doubts, ...after.doubts, ...more]) };
}

function hasEnoughRounds({ raw }: TimedCase): boolean {
  return !!raw && raw.rounds.length >= FEW_ROUNDS.below;
}

function estimate(row: TimedCase, metric: Metric, form: 'measured' | 'steady'): Estimate {
  if (row.raw) return ofRounds(row.raw.rounds, metric, form);
  // Results without raw samples have their figure, and two standard errors of the time.
  const { medianMs, spreadMs, load = 1, rounds = Infinity } = row;
  const log = Math.log(form === 'steady' ? medianMs / load : (metric.ofRow(row) ?? NaN));
  const error = (row.uncertainty ?? (2 * spreadMs) / medianMs) / 2;
  const least = row.uncertainty === undefined ? LEAST_DEVIATION : 0;
  const doubt = { variance: Math.max(error, least) ** 2, freedom: rounds - 1 };
  return { log, spread: 0, doubts: metric.steady ? [forRounds(doubt, rounds)] : [] };
}

function ofRounds(
  rounds: readonly RawRound[],
  metric: Metric,
  form: 'measured' | 'steady',
): Estimate {
  const logs = rounds.map((round) => Math.log(metric[form]?.(round) || Number.MIN_VALUE));
  const spread = variance(logs) ?? 0;
  if (!metric.steady)
    return { log: mean(logs), spread, doubts: spread > 1e-20 ? [doubtOfMean(logs)] : [] };
  const doubts = [forRounds(doubtOfMean(logs, LEAST_DEVIATION), logs.length)];
  if (metric === METRICS.time && form === 'steady') {
    const waiting = Math.log(mean(rounds.map(({ contention }) => contention)));
    doubts.push({ variance: (CONTENTION_DOUBT * waiting) ** 2 });
  }
  return { log: mean(logs), spread, doubts };
}

function forRounds(doubt: Doubt, rounds: number): Doubt {
  if (rounds >= FEW_ROUNDS.below) return doubt;
  const least = FEW_ROUNDS.deviation ** 2 / rounds;
  return { variance: Math.max(doubt.variance, least), freedom: FEW_ROUNDS.freedom };
}

/** A file may have changed under its name. */
export function haveSameQueries({ raw: a }: TimedCase, { raw: b }: TimedCase): boolean {
  const asked = ['startRow', 'startCol', 'goalRow', 'goalCol'];
  return !a || !b || asked.every((name) => String(a.queries[name]) === String(b.queries[name]));
}

/**
 * The error from the choice of queries, by the delta method. Where they are the same it is paired,
 * so that a query which is long for both adds nothing.
 */
function queryDoubts(a: TimedCase, b: TimedCase): Doubt[] {
  const shares = [a, b].map(({ raw }) => {
    const medians = raw ? medianByColumn(raw.rounds.flatMap(({ ms }) => ms)) : [];
    const average = mean(medians);
    return medians.map((ms) => ms / average);
  });
  if (shares.some(({ length }) => length < 2)) return [];
  if (!haveSameQueries(a, b)) return shares.map((it) => doubtOfMean(it));
  return [doubtOfMean(shares[0].map((share, query) => share - shares[1][query]))];
}

// Compares the contenders that met on the same workload.
import { group, least, mean } from 'd3-array';
import { geometricMean } from '../statistics.js';
import { queryMs, speedupOver } from './change.js';
import { workloadName } from './names.js';
import { type CaseResult, isTimed, type Overall, type TimedCase } from './schema.js';

type Payback = Pick<TimedCase, 'paysAfter' | 'paysAgainst'>;
type Speedup = Pick<TimedCase, 'speedup' | 'speedupInterval' | 'speedupWithSetup'>;

const UNCOMPARED: Payback & Speedup = {
  paysAfter: undefined,
  paysAgainst: undefined,
  speedup: undefined,
  speedupInterval: undefined,
  speedupWithSetup: undefined,
};

/** Giving up can take no time at all, which a ratio or a chart would show as a win. */
export function isComparable<Row extends CaseResult>(row: Row): row is Row & TimedCase {
  return isTimed(row) && row.status !== 'gave-up';
}

/** Adds each row's speedup, and when its set-up pays. The first fitting row of `pool` is its rival. */
export function compareRows(
  rows: readonly CaseResult[],
  baseline: string | undefined,
  pool = rows,
): CaseResult[] {
  const byWorkload = group(pool.filter(isComparable), workloadName);
  return rows.map((row) => {
    if (!isComparable(row)) return row;
    const rivals = byWorkload.get(workloadName(row)) ?? [];
    const base = rivals.find(({ solver }) => solver === baseline);
    const unprepared = rivals.filter(({ setupMs }) => setupMs === undefined);
    const rival = base && base.solver !== row.solver ? base : least(unprepared, queryMs);
    return {
      ...row,
      ...UNCOMPARED,
      ...(rival && payback(row, rival)),
      ...(base && speedupOf(row, base)),
    };
  });
}

/** Geometric means, for each contender that has a speedup. */
export function summarize(rows: readonly CaseResult[]): Overall[] {
  const compared = rows.filter(isTimed).filter(({ speedup }) => speedup !== undefined);
  const hasSetup = compared.some(({ speedupWithSetup }) => speedupWithSetup !== undefined);
  return [...group(compared, ({ solver }) => solver)].map(([solver, own]) => {
    const over = (read: (row: TimedCase) => number | undefined): number =>
      geometricMean(own.map((row) => read(row) ?? row.speedup ?? 1));
    const speedup = over((row) => row.speedup);
    // The cases' errors are independent, so they add in quadrature.
    const reach = (end: 0 | 1): number => {
      const logs = own.map(({ speedup = 1, speedupInterval = [1, 1] }) =>
        Math.log(speedupInterval[end] / speedup),
      );
      return Math.exp(Math.hypot(...logs) / own.length);
    };
    return {
      solver,
      cases: own.length,
      speedup,
      speedupInterval: [speedup / reach(0), speedup * reach(1)],
      speedupWithSetup: hasSetup ? over((row) => row.speedupWithSetup) : undefined,
      meanCostRatio: mean(own, (row) => row.meanCostRatio),
    };
  });
}

function speedupOf(row: TimedCase, base: TimedCase): Speedup {
  if (row.solver === base.solver) return { speedup: 1, speedupInterval: [1, 1] };
  const { ratio: speedup, interval: speedupInterval } = speedupOver(base, row);
  const firstMs = (it: TimedCase): number => (it.setupMs ?? 0) + queryMs(it);
  const hasSetup = (row.setupMs ?? base.setupMs) !== undefined;
  return {
    speedup,
    speedupInterval,
    speedupWithSetup: hasSetup ? firstMs(base) / firstMs(row) : undefined,
  };
}

function payback(row: TimedCase, rival: TimedCase): Payback | undefined {
  const extraMs = (row.setupMs ?? 0) - (rival.setupMs ?? 0);
  if (extraMs <= 0) return undefined;
  const savedMs = queryMs(rival) - queryMs(row);
  return {
    paysAfter: savedMs > 0 ? Math.ceil(extraMs / savedMs) : null,
    paysAgainst: rival.solver,
  };
}

// Compares the contenders that met on the same workload.
import { group, least } from 'd3-array';
import { geometricMean } from '../statistics.js';
import { workloadName } from './names.js';
import { type CaseResult, isTimed, type Overall, type TimedCase } from './schema.js';
import { changeBetween, queryMs } from './verdict.js';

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
    const widths = own.map(({ speedupInterval: [low, high] = [1, 1] }) => Math.log(high / low) / 2);
    const factor = Math.exp(Math.hypot(...widths) / own.length);
    return {
      solver,
      cases: own.length,
      speedup,
      speedupInterval: [speedup / factor, speedup * factor],
      speedupWithSetup: hasSetup ? over((row) => row.speedupWithSetup) : undefined,
    };
  });
}

function speedupOf(row: TimedCase, base: TimedCase): Speedup {
  if (row.solver === base.solver) return { speedup: 1, speedupInterval: [1, 1] };
  const speedup = queryMs(base) / queryMs(row);
  const { ratio: atEqualLoad, margin } = changeBetween(row, base);
  // The interval takes in the ratio as measured and the ratio at equal load.
  const factor = Math.exp(Math.hypot(Math.log1p(margin), Math.log(speedup / atEqualLoad)));
  const firstMs = (it: TimedCase): number => (it.setupMs ?? 0) + queryMs(it);
  const hasSetup = (row.setupMs ?? base.setupMs) !== undefined;
  return {
    speedup,
    speedupInterval: [speedup / factor, speedup * factor],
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

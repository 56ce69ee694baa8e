// Confidence intervals by Student's t, for sums of independent errors.
import { sum, variance } from 'd3-array';
import jStat from 'jstat';

const CONFIDENCE = 0.95;
/** Student's t is the normal distribution by now. */
const AMPLE_FREEDOM = 1e4;

export type Interval = [low: number, high: number];

/** A source of error in an estimate. Without degrees of freedom its variance counts as known. */
export interface Doubt {
  readonly variance: number;
  readonly freedom?: number;
}

/** Of the mean of two or more values, whose deviation is taken to be at least `least`. */
export function doubtOfMean(values: readonly number[], least = 0): Doubt {
  const spread = Math.max(variance(values) ?? 0, least ** 2);
  return { variance: spread / values.length, freedom: values.length - 1 };
}

/** Half the width of the interval, with Welch and Satterthwaite's degrees of freedom. */
export function halfWidth(doubts: readonly Doubt[]): number {
  const total = sum(doubts, (it) => it.variance);
  if (total === 0) return 0;
  const freedom = total ** 2 / sum(doubts, (it) => it.variance ** 2 / (it.freedom ?? Infinity));
  const t = jStat.studentt.inv((1 + CONFIDENCE) / 2, Math.min(freedom, AMPLE_FREEDOM));
  return t * Math.sqrt(total);
}

/** For a ratio whose logarithm has these errors. */
export function intervalAround(ratio: number, doubts: readonly Doubt[]): Interval {
  const factor = Math.exp(halfWidth(doubts));
  return [ratio / factor, ratio * factor];
}

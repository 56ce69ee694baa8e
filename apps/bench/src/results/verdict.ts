import { type Change, changeBetween, type Metric } from './change.js';
import { type CaseResult, isTimed } from './schema.js';

const KINDS = {
  slower: 'regressed',
  broken: 'regressed',
  faster: 'passed',
  same: 'passed',
  mended: 'passed',
  noise: 'unjudged',
  unmeasured: 'unjudged',
  'still failing': 'unjudged',
} as const;

export type Verdict = keyof typeof KINDS;

export function kindOf(verdict: Verdict): (typeof KINDS)[Verdict] {
  return KINDS[verdict];
}

/** `threshold` is a share, such as 0.1. The verdict is `noise` where the interval lies across it. */
export function judge(
  before: CaseResult,
  after: CaseResult,
  metric: Metric,
  threshold: number,
): { verdict: Verdict } & Partial<Change> {
  if (!isTimed(after)) return { verdict: isTimed(before) ? 'broken' : 'still failing' };
  if (!isTimed(before)) return { verdict: 'mended' };
  if (before.status === 'found' && after.status !== 'found') return { verdict: 'broken' };
  const change = changeBetween(before, after, metric);
  if (!change) return { verdict: 'unmeasured' };
  const [low, high] = change.interval;
  // A count that is exactly at the threshold must not pass it by rounding.
  const limit = (1 + threshold) * (1 + 1e-12);
  const verdict =
    low > limit ? 'slower' : high < 1 / limit ? 'faster' : high <= limit ? 'same' : 'noise';
  return { verdict, ...change };
}

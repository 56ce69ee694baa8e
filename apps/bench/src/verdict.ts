import { type CaseResult, isTimed, type TimedCase } from './results.js';

export type Verdict =
  'slower' | 'faster' | 'same' | 'noise' | 'broken' | 'mended' | 'still failing';

/** Solvers feel the load differently, so this share of any allowance for it is in doubt. */
const LOAD_DOUBT = 0.15;

/** `threshold` is a share, such as 0.1. `noise` is a change past it that chance can explain. */
export function judge(before: CaseResult, after: CaseResult, threshold: number): Verdict {
  if (!isTimed(after)) return isTimed(before) ? 'broken' : 'still failing';
  if (!isTimed(before)) return 'mended';
  if (before.status === 'found' && after.status !== 'found') return 'broken';
  const { ratio, margin } = changeBetween(before, after);
  if (ratio / (1 + margin) > 1 + threshold) return 'slower';
  if (ratio * (1 + margin) < 1 / (1 + threshold)) return 'faster';
  return Math.max(ratio, 1 / ratio) > 1 + threshold ? 'noise' : 'same';
}

/** The new time over the old at equal load, and the share by which that may be out. */
export function changeBetween(
  before: TimedCase,
  after: TimedCase,
): { ratio: number; margin: number } {
  const load = before.load && after.load ? after.load / before.load : 1;
  const chance = Math.hypot(
    ...[before, after].map((it) => it.uncertainty ?? (2 * it.spreadMs) / it.medianMs),
  );
  return {
    ratio: after.medianMs / before.medianMs / load,
    margin: chance + LOAD_DOUBT * Math.abs(Math.log(load)),
  };
}

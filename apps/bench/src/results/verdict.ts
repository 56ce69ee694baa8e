import { type CaseResult, isTimed, type TimedCase } from './schema.js';

export type Verdict =
  'slower' | 'faster' | 'same' | 'noise' | 'broken' | 'mended' | 'still failing';

/** Solvers feel the load differently, so this share of any allowance for it is in doubt. */
const LOAD_DOUBT = 0.15;
/** Workers differ by about this much, which one or two rounds cannot show. */
const LEAST_UNCERTAINTY_OF_FEW_ROUNDS = 0.05;
/** A lone worker may have been compiled badly, which nothing within its round can show. */
const LONE_WORKER_ALLOWANCE = 1.25;

/** `threshold` is a share, such as 0.1. `noise` means that the runs cannot tell. */
export function judge(before: CaseResult, after: CaseResult, threshold: number): Verdict {
  if (!isTimed(after)) return isTimed(before) ? 'broken' : 'still failing';
  if (!isTimed(before)) return 'mended';
  if (before.status === 'found' && after.status !== 'found') return 'broken';
  const { ratio, margin } = changeBetween(before, after);
  if (margin > threshold) return 'noise';
  const allowance = before.rounds === 1 || after.rounds === 1 ? LONE_WORKER_ALLOWANCE : 1;
  const least = (1 + threshold) * (1 + margin) * allowance;
  if (ratio > least) return 'slower';
  if (ratio < 1 / least) return 'faster';
  return Math.max(ratio, 1 / ratio) > 1 + threshold ? 'noise' : 'same';
}

/** The new time over the old at equal load, and the share by which that may be out. */
export function changeBetween(
  before: TimedCase,
  after: TimedCase,
): { ratio: number; margin: number } {
  const load = before.load && after.load ? after.load / before.load : 1;
  const ratio = after.medianMs / before.medianMs / load;
  // With several queries, `load` also holds the step from their median to their mean.
  const doubt = LOAD_DOUBT * Math.log(queryMs(after) / queryMs(before) / ratio);
  return { ratio, margin: Math.hypot(doubt, uncertainty(before), uncertainty(after)) };
}

/** The time of a typical run of the average query. */
export function queryMs({ meanMs, medianMs }: TimedCase): number {
  return meanMs ?? medianMs;
}

function uncertainty({ uncertainty, spreadMs, medianMs }: TimedCase): number {
  return uncertainty ?? Math.max(LEAST_UNCERTAINTY_OF_FEW_ROUNDS, (2 * spreadMs) / medianMs);
}

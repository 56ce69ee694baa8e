import { checkOptions } from '../errors/options.js';
import * as is from '../errors/rules.js';

// Browsers and Node both have it, and core is compiled with the types of neither.
declare const performance: { now(): number };

export interface TimeLimit {
  /** How many milliseconds to work for. Without it, all the work is done. */
  readonly ms?: number;
}

/** About a tenth of a millisecond of the general search. */
export const STEPS_IN_A_TURN = 256;

/** Returns a test of whether the time is up. */
export function deadlineOf(who: string, options: TimeLimit): () => boolean {
  checkOptions(who, options, { ms: is.amount }, { ms: /^(time|budget|millis.*|.+ms)$/ });
  if (typeof options.ms !== 'number') return () => false;
  const end = performance.now() + options.ms;
  return () => performance.now() >= end;
}

import { sum } from 'd3-array';
import type { Case } from './case.js';
import { uncertaintyOf } from './steadiness.js';

/** Only a run of many tiny cases gets fewer. */
export const USUAL_ROUNDS = 3;
const TINY_PASS_MS = 1;
/** Two runs this sure of their times can tell a change of 10% from none. Few rounds can seem so by luck. */
const TIGHT = 0.035;
const LEAST_TIGHT_ROUNDS = 4;
/** A case may take its share of the run's time, and as long again as so many passes, up to a limit. */
const RUN_MS = 5000;
const PASSES = 1000;
const MOST_CASE_MS = 4000;

/** Whether a workload's cases have had enough rounds. They all get the same number, to meet the same load. */
export function isEnough(cases: readonly Case[], elapsedMs: number, casesInRun: number): boolean {
  const rounds = cases[0].solo.length;
  const passes = cases.map(({ solo }) => solo[0].batches[0].passMs);
  if (rounds < USUAL_ROUNDS && passes.some((ms) => ms > TINY_PASS_MS)) return false;
  const isTight = cases.every(({ solo }) => (uncertaintyOf(solo) ?? Infinity) <= TIGHT);
  if (isTight && rounds >= LEAST_TIGHT_ROUNDS) return true;
  const budgetMs = sum(passes, (ms) => Math.min(MOST_CASE_MS, RUN_MS / casesInRun + PASSES * ms));
  return (elapsedMs * (rounds + 1)) / rounds > budgetMs;
}

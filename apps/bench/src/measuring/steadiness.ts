// Takes the machine's own speed out of a case's rounds, and says how far they then agree.
import { mean, median, trimmedMean } from '../statistics.js';
import { NOMINAL_LOOP_MS } from './calibration.js';
import type { Batch, Round } from './round.js';

/** On a shared machine, three solvers' times went with the loop's to the power 0.63 to 0.76. */
const SENSITIVITY = 0.7;
const STANDARD_ERRORS = 2;
/** Waiting for a core comes in lumps, so this share of the allowance for it is in doubt. */
const CONTENTION_DOUBT = 0.3;
/** V8 compiles a little differently in each worker, which a few rounds can hide by luck. */
const WORKER_DOUBT = 0.05;
const LEAST_TO_COMPARE = 3;

/** The time of a pass on a machine of nominal speed. */
export function steadyMs(rounds: readonly Round[]): number {
  return Math.exp(trimmedMean(rounds.map(logSteadyOfRound)).mean);
}

/** The share by which that may be out, from the rounds or, where those are too few, from their batches. */
export function uncertaintyOf(rounds: readonly Round[]): number | undefined {
  const batches = rounds.flatMap((round) => round.batches);
  const logs =
    rounds.length >= LEAST_TO_COMPARE ? rounds.map(logSteadyOfRound) : batches.map(logSteady);
  if (logs.length < LEAST_TO_COMPARE) return undefined;
  return Math.hypot(
    Math.max(STANDARD_ERRORS * trimmedMean(logs).error, WORKER_DOUBT / Math.sqrt(rounds.length)),
    CONTENTION_DOUBT * Math.log(mean(batches.map(({ contention }) => contention))),
  );
}

function logSteadyOfRound({ batches }: Round): number {
  return median(batches.map(logSteady));
}

function logSteady({ passMs, loopMs, contention }: Batch): number {
  return Math.log(passMs / contention) - SENSITIVITY * Math.log(loopMs / NOMINAL_LOOP_MS);
}

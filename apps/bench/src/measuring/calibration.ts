import { mean, quantile } from '../statistics.js';

/** What the loop takes on the machine that `load` is relative to. */
export const NOMINAL_LOOP_MS = 0.1;

const LOOPS = 100_000;
const WARM_UP_READINGS = 30;
/** Of the time spent searching and checking, and at most this long at once. */
const SHARE = 0.15;
const LONGEST_MS = 50;
/** A reading that takes this many times the fastest has waited for a core. */
const PREEMPTED = 5;

const numbers = Int32Array.from({ length: 1024 }, (_, index) => index * 7919);

export interface MachineSpeed {
  /** The mean time of the fixed loop while it had a core. */
  readonly loopMs: number;
  /** How many times longer it took for waiting behind other processes. */
  readonly contention: number;
}

/**
 * Times a fixed loop between searches. The loop never changes, so when it slows down the machine
 * has. Stored results rest on it: do not tune it.
 */
export class Calibration {
  readonly #readings: number[] = [];
  #idleSince: number;

  constructor() {
    for (let reading = 0; reading < WARM_UP_READINGS; reading++) churn();
    this.#idleSince = performance.now();
  }

  /** Sums up the readings since the last call. */
  takeSpeed(): MachineSpeed {
    const readings = this.#readings.splice(0);
    const limit = PREEMPTED * quantile(readings, 0);
    const loopMs = mean(readings.filter((ms) => ms <= limit));
    return { loopMs, contention: mean(readings) / loopMs };
  }

  readIfDue(): void {
    const began = performance.now();
    const owedMs = Math.min(LONGEST_MS, SHARE * (began - this.#idleSince));
    if (owedMs < NOMINAL_LOOP_MS && this.#readings.length > 0) return;
    this.#idleSince = began;
    do {
      churn();
      const now = performance.now();
      this.#readings.push(now - this.#idleSince);
      this.#idleSince = now;
    } while (this.#idleSince - began < owedMs);
  }
}

/** Several chains at once, so that it feels a neighbour on the same core as a tuned search does. */
function churn(): void {
  let a = 1;
  let b = 2;
  let c = 3;
  let d = 4;
  for (let loop = 0; loop < LOOPS; loop++) {
    a = (a + numbers[loop & 1023]) | 0;
    b ^= numbers[(loop + 7) & 1023] << 1;
    c = (c + (a >> 3)) | 0;
    d = (d + (b ^ loop)) | 0;
  }
  numbers[0] = c ^ d;
}

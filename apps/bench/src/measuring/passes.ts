import { mean, median } from 'd3-array';
import type { Times } from '../contenders/contender.js';
import type { RawRound } from '../results/schema.js';

/** Below the clock's resolution, so that no time is 0. */
const LEAST_MS = 1e-6;
/** A round of brief queries takes tens of thousands, which would make results of many megabytes. */
const KEPT = { samples: 200, passes: 3 };

/** To the nanosecond, and to five digits. */
export function toStored(ms: number): number {
  return Math.max(LEAST_MS, Number(Number(ms.toFixed(6)).toPrecision(5)));
}

/** The times of a round, in whole passes through the queries. */
export class Passes {
  readonly #queries: number;
  readonly #ms: number[] = [];
  readonly #cpuMs: number[] = [];

  constructor(queries: number) {
    this.#queries = queries;
  }

  get meanMs(): number {
    return mean(this.#ms) ?? NaN;
  }

  add({ ms, cpuMs }: Times): number {
    if (cpuMs !== undefined) this.#cpuMs.push(cpuMs);
    return this.#ms[this.#ms.push(Math.max(LEAST_MS, ms)) - 1];
  }

  /** All the passes, or some that are spread evenly through the round. */
  kept(): Pick<RawRound, 'ms' | 'cpuMs'> {
    const queries = this.#queries;
    const passes = this.#ms.length / queries;
    const length = Math.min(passes, Math.max(KEPT.passes, Math.floor(KEPT.samples / queries)));
    const pick = (samples: number[]): number[][] =>
      Array.from({ length }, (_, kept) => {
        const first = queries * Math.floor(((kept + 0.5) * passes) / length);
        return samples.slice(first, first + queries).map(toStored);
      });
    // A program need not report it, and the system's clock may be too coarse to show it.
    const hasCpu = this.#cpuMs.length === this.#ms.length && median(this.#cpuMs) !== 0;
    return { ms: pick(this.#ms), cpuMs: hasCpu ? pick(this.#cpuMs) : undefined };
  }
}

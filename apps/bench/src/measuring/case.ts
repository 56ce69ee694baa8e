import { sum } from 'd3-array';
import type { ContenderSpec } from '../contenders/contender.js';
import type { CaseIdentity, CaseResult, Failure, TimedCase } from '../results/schema.js';
import { mean, median } from '../statistics.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { latencyOf, medianByQuery } from './latency.js';
import type { Round } from './round.js';
import { steadyMs, uncertaintyOf } from './steadiness.js';

/** One contender on one workload, and what has been measured of it so far. */
export class Case {
  readonly contender: ContenderSpec;
  readonly workload: WorkloadSpec;
  readonly identity: CaseIdentity;
  /** Rounds with the machine to themselves. */
  solo: Round[] = [];
  /** Rounds of several workers at once. */
  together: Round[][] = [];
  /** The cost of each query's cheapest path. */
  lengths: readonly number[] = [];
  /** Why it has no row. */
  refusal: string | undefined;
  #row: CaseResult | undefined;

  constructor(contender: ContenderSpec, workload: WorkloadSpec) {
    this.contender = contender;
    this.workload = workload;
    this.identity = { solver: contender.name, ...workload.identity };
  }

  get isOpen(): boolean {
    return !this.#row && this.refusal === undefined;
  }

  /** Undefined until something has been measured. */
  get result(): CaseResult | undefined {
    return this.isOpen && this.solo.length > 0
      ? { ...this.#timing(), unfinished: true }
      : this.#row;
  }

  /** Each query's median time. */
  get queryMs(): number[] {
    return medianByQuery(this.#samples(), this.lengths.length);
  }

  /** Keeps the row and lets the samples go, of which a long sweep would hold too many. */
  finish(row: CaseResult = this.#timing()): void {
    this.#row = row;
    this.solo = [];
    this.together = [];
  }

  fail(failure: Failure): void {
    const nothing = { moves: null, visited: null, medianMs: null, samples: 0 } as const;
    this.finish({ ...this.identity, status: 'failed', ...failure, ...nothing });
  }

  #samples(): Float64Array {
    const samples = new Float64Array(sum(this.solo, (round) => round.samples.length));
    let at = 0;
    for (const round of this.solo) {
      samples.set(round.samples, at);
      at += round.samples.length;
    }
    return samples;
  }

  #timing(): TimedCase {
    const { identity, solo, lengths } = this;
    const { totals } = solo[0];
    const latency = latencyOf(this.#samples(), lengths);
    const ms = latency.meanMs ?? latency.medianMs;
    const typical = (read: (round: Round) => number | undefined): number | undefined => {
      const values = solo.flatMap((round) => read(round) ?? []);
      return values.length > 0 ? median(values) : undefined;
    };
    return {
      ...identity,
      ...totals,
      ...latency,
      rounds: solo.length,
      cellsPerSecond: (identity.rows * identity.cols * 1e3) / ms,
      nsPerVisited: totals.visited > 0 ? (ms * lengths.length * 1e6) / totals.visited : null,
      memoryBytes: typical(({ memoryBytes }) => memoryBytes),
      setupMs: typical(({ setup }) => setup?.ms),
      setupBytes: typical(({ setup }) => setup?.bytes),
      load: (latency.medianMs * lengths.length) / steadyMs(solo),
      uncertainty: uncertaintyOf(solo),
      throughput: this.#throughput(),
    };
  }

  #throughput(): TimedCase['throughput'] {
    if (this.together.length === 0) return undefined;
    const rates = this.together.map((workers) => sum(workers, searchesPerSecond));
    return {
      threads: this.together[0].length,
      searchesPerSecond: median(rates),
      // Each against the solo round just before it, which met the same load.
      scaling: median(rates.map((rate, round) => rate / searchesPerSecond(this.solo[round]))),
    };
  }
}

/** From the mean, since the searches that another worker held up count too. */
function searchesPerSecond({ samples }: Round): number {
  return 1e3 / mean(samples);
}

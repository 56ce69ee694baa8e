import { sum } from 'd3-array';
import type { ContenderSpec } from '../contenders/contender.js';
import type { Built } from '../questions/question.js';
import { standardErrorOf } from '../results/change.js';
import type { CaseIdentity, CaseResult, Failure, TimedCase } from '../results/schema.js';
import { geometricMean, mean, meanOfMedians, median } from '../statistics.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { latencyOf } from './latency.js';
import type { Round } from './round.js';

/** One contender on one workload, and what has been measured of it so far. */
export class Case {
  readonly contender: ContenderSpec;
  readonly workload: WorkloadSpec;
  readonly identity: CaseIdentity;
  /** Rounds with the machine to themselves. */
  solo: Round[] = [];
  /** Rounds of several workers at once. */
  together: Round[][] = [];
  queries: Built['queries'] = { cheapest: [] };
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

  finish(row: CaseResult = this.#timing()): void {
    this.#row = row;
  }

  fail(failure: Failure): void {
    const nothing = { moves: null, visited: null, medianMs: null, samples: 0 } as const;
    this.finish({ ...this.identity, status: 'failed', ...failure, ...nothing });
  }

  #timing(): TimedCase {
    const { identity, solo, queries } = this;
    const { totals, byQuery } = solo[0];
    const rounds = solo.map(({ raw }) => raw);
    const latency = latencyOf(
      rounds.flatMap(({ ms }) => ms),
      queries.cheapest,
    );
    const ms = latency.meanMs ?? latency.medianMs;
    const passMs = ms * queries.cheapest.length;
    const typical = (read: (round: Round) => number | undefined): number | undefined => {
      const values = solo.flatMap((round) => read(round) ?? []);
      return values.length > 0 ? median(values) : undefined;
    };
    return {
      ...identity,
      ...totals,
      ...latency,
      coldMs: typical(({ raw }) => mean(raw.coldMs)),
      cpuMs: rounds.every((it) => it.cpuMs)
        ? meanOfMedians(rounds.flatMap(({ cpuMs = [] }) => cpuMs))
        : undefined,
      rounds: solo.length,
      cellsPerSecond: (identity.rows * identity.cols * 1e3) / ms,
      nsPerVisited: totals.visited > 0 ? (passMs * 1e6) / totals.visited : null,
      memoryBytes: typical(({ memoryBytes }) => memoryBytes),
      setupMs: typical(({ setup }) => setup?.ms),
      setupBytes: typical(({ setup }) => setup?.bytes),
      load: latency.medianMs / geometricMean(rounds.map(({ steadyMs }) => steadyMs)),
      uncertainty: 2 * standardErrorOf(rounds),
      throughput: this.#throughput(),
      raw: { queries: { ...queries, ...byQuery }, rounds },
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
function searchesPerSecond({ meanMs }: Round): number {
  return 1e3 / meanMs;
}

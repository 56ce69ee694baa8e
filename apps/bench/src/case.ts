import type { CaseIdentity, CaseResult, Failure, TimedCase } from './results.js';
import { median, medianDeviation, sum } from './statistics.js';
import type { MazeSpec } from './suite.js';
import type { Round } from './worker/timing.js';

const NOMINAL_GAUGE_MS = 0.1;
/** On a shared machine, three solvers' times went with the gauge's to the power 0.63 to 0.76. */
const SENSITIVITY = 0.7;
/** Turns a median deviation into about two standard errors of the median. */
const ERRORS = 3.7;

/** One solver on one maze, and what has been measured of it so far. */
export class Case {
  readonly identity: CaseIdentity;
  /** Rounds with the machine to themselves. */
  readonly solo: Round[] = [];
  /** Rounds of several workers at once. */
  readonly together: Round[][] = [];
  failure: Failure | undefined;

  constructor(solver: string, { generator, file, rows, cols, seed }: MazeSpec) {
    this.identity = { solver, generator, file, rows, cols, seed };
  }

  /** Undefined until something has been measured. */
  result(): CaseResult | undefined {
    if (!this.failure) return this.solo.length > 0 ? this.#timing() : undefined;
    const nothing = { moves: null, visited: null, medianMs: null, samples: 0 } as const;
    return { ...this.identity, status: 'failed', ...this.failure, ...nothing };
  }

  #timing(): TimedCase {
    const { identity, solo } = this;
    const { status, moves, visited } = solo[0];
    const samples = solo.flatMap((round) => round.samples);
    const steady = solo.map(steadyMs);
    const medianMs = median(samples);
    return {
      ...identity,
      status,
      moves,
      visited,
      medianMs,
      spreadMs: medianDeviation(samples),
      samples: samples.length,
      cellsPerSecond: (identity.rows * identity.cols * 1e3) / medianMs,
      nsPerVisited: visited > 0 ? (medianMs * 1e6) / visited : null,
      memoryBytes: median(solo.map((round) => round.memoryBytes)),
      load: medianMs / median(steady),
      uncertainty:
        steady.length < 3
          ? undefined
          : (ERRORS * medianDeviation(steady)) / median(steady) / Math.sqrt(steady.length),
      throughput: this.#throughput(),
    };
  }

  #throughput(): TimedCase['throughput'] {
    if (this.together.length === 0) return undefined;
    const rates = this.together.map((workers) => sum(workers.map(searchesPerSecond)));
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
  return (samples.length * 1e3) / sum(samples);
}

function steadyMs(round: Round): number {
  return 1e3 / searchesPerSecond(round) / (round.gaugeMs / NOMINAL_GAUGE_MS) ** SENSITIVITY;
}

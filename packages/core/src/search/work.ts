import type { EngineState } from './engine.js';
import type { CompactPath } from '../paths/path.js';
import type { Problem } from './problem.js';

/** Work in pieces of about a tenth of a millisecond. Each yields how many cells it dealt with. */
export type Work<Result = void> = Generator<number, Result>;

/** Does all the pieces at once. */
export function finish<Result>(work: Iterator<unknown, Result>): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** Round-robin scheduling: a piece of each in turn, until all are done. */
export function* takeTurns<Result>(works: readonly Work<Result>[]): Work<Result[]> {
  const results: Result[] = [];
  for (const running = new Map(works.entries()); running.size > 0;) {
    for (const [index, work] of running) {
      const piece = work.next();
      if (piece.done) {
        results[index] = piece.value;
        running.delete(index);
      } else {
        yield piece.value;
      }
    }
  }
  return results;
}

/** What a piece of work counts as, so that a slice of time holds about as much as with other engines. */
const STEPS_IN_A_PIECE = 4096;

/** An engine that works in pieces and not in visits. Its work gives null where there is no path, and undefined on giving up. */
export class BulkWork implements EngineState {
  status: EngineState['status'] = 'running';
  visited = 0;
  readonly #problem: Problem;
  readonly #work: Work<CompactPath | null | undefined>;
  #path: CompactPath | null | undefined;

  constructor(problem: Problem, work: Work<CompactPath | null | undefined>) {
    this.#problem = problem;
    this.#work = work;
  }

  advance(budget: number): number {
    const piece = this.#work.next();
    if (piece.done) {
      this.#path = piece.value;
      this.status = piece.value ? 'found' : piece.value === null ? 'unreachable' : 'gave-up';
      return 1;
    }
    // Two frontiers count a cell twice where they overlap.
    const { rows, cols } = this.#problem.grid;
    this.visited = Math.min(this.visited + piece.value, rows * cols);
    return Math.min(budget, STEPS_IN_A_PIECE);
  }

  release(): void {
    this.#work.return(undefined);
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    return { action: 'mark', cell: this.#problem.starts[0] };
  }

  path(): CompactPath {
    return this.#path as CompactPath;
  }
}

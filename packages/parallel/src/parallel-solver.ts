import { type Grid, MazeError, type SolveOptions, type SolveResult } from '@mazeworks/core';
import { checkOptions, is } from '@mazeworks/core/internal/checks';
import { type Request, ThreadedSolver } from '@mazeworks/core/internal/threads';
import { PiscinaPool } from './piscina-pool.js';
import { checkThreads } from './threads.js';

const PROGRESS_EVERY_MS = 100;

export interface ParallelOptions extends Omit<SolveOptions, 'solver'> {
  /** Called now and then with the number of cells examined so far. If it throws, so does the search. */
  readonly onProgress?: (visited: number) => void;
}

type OnProgress = ParallelOptions['onProgress'];

/** Solves with `auto` on several threads, which it keeps between searches. Searches take turns. */
export class ParallelSolver {
  readonly threads: number;
  readonly #solver: ThreadedSolver;
  #pool: PiscinaPool | undefined;
  #latest: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** `threads` defaults to the number of cores. They start with the first search that needs them, or now if `eager`. */
  constructor(options: { threads?: number; eager?: boolean } = {}) {
    checkOptions(
      'a ParallelSolver',
      options,
      { threads: is.anything, eager: is.flag },
      { threads: /^(workers|cores|maxthreads)$/ },
    );
    this.threads = checkThreads(options.threads);
    this.#solver = new ThreadedSolver(this.threads, () => this.#livePool());
    if (options.eager && this.threads > 1) this.#livePool();
  }

  /**
   * Answers for the grid and the options as they are now, though the search may wait for its turn.
   * The length never depends on the number of threads. Which shortest path it is may.
   */
  async solve(grid: Grid, options: ParallelOptions): Promise<SolveResult> {
    const request = ThreadedSolver.check('a ParallelSolver', grid, options);
    const onProgress = options.onProgress || undefined;
    const result = this.#latest.then(() => this.#solveNow(request, onProgress));
    this.#latest = result.catch(() => undefined);
    return result;
  }

  /** Ends the threads. A search under way is cancelled. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy(closed());
  }

  async #solveNow(request: Request, onProgress: OnProgress): Promise<SolveResult> {
    this.#assertOpen();
    const result = await this.#solver.solve(request, async (until, visited) => {
      // The threads can be stopped in the middle of a stage only by ending them.
      const timer = setInterval(() => {
        try {
          request.assertLive?.();
          onProgress?.(visited());
        } catch (error) {
          void this.#pool?.destroy(error);
        }
      }, PROGRESS_EVERY_MS);
      await until.finally(() => {
        clearInterval(timer);
      });
      this.#assertOpen();
      onProgress?.(visited());
    });
    onProgress?.(result.visited);
    return result;
  }

  #livePool(): PiscinaPool {
    if (!this.#pool || this.#pool.isDestroyed) this.#pool = new PiscinaPool(this.threads);
    return this.#pool;
  }

  #assertOpen(): void {
    if (this.#isClosed) throw closed();
  }
}

function closed(): MazeError {
  return new MazeError('cancelled', 'the solver was closed');
}

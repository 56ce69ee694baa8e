import { ThreadedBitboard, type WorkerPool } from '../engines/bitboard/threaded-search.js';
import { ENGINES } from '../engines/table.js';
import { cannotHonour } from '../errors/options.js';
import * as is from '../errors/rules.js';
import type { Grid } from '../grid/grid.js';
import { resultOf } from '../search/answer.js';
import { checkRequest, type Request, SOLVE, type SolveOptions } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import { nextTask, STEPS_BETWEEN_CLOCK_READINGS } from '../search/run.js';
import type { Solver } from '../search/solver.js';
import { auto, autoAmong } from './auto.js';
import { beginRequest } from './begin.js';

const SLICE_MS = 50;

/** `auto` with one more row in its table: the bitboard engine on a pool of threads. */
export class ThreadedSolver {
  readonly #engine: ThreadedBitboard;
  readonly #solver: Solver;

  constructor(threads: number, poolOf: () => WorkerPool) {
    this.#engine = new ThreadedBitboard(threads, poolOf);
    this.#solver = autoAmong([this.#engine, ...ENGINES]);
  }

  /** Checks and copies the options of `solve`, and `onProgress`. */
  static check(who: string, grid: Grid, options: SolveOptions): Request {
    const request = checkRequest(who, grid, options, {}, { ...SOLVE, onProgress: is.callable });
    if ((request.solver ?? auto) === auto) return request;
    throw cannotHonour(who, 'solver', 'only auto runs on threads');
  }

  /**
   * One request at a time. `pause` is given whatever must be waited for, and a count of the cells
   * examined so far. It ends the search by throwing.
   */
  async solve(
    request: Request,
    pause: (until: Promise<unknown>, visited: () => number) => Promise<void>,
  ): Promise<SolveResult> {
    const engine = this.#engine;
    const state = beginRequest(request, this.#solver);
    state.skipSteps?.();
    for (let deadline = Date.now() + SLICE_MS; state.status === 'running';) {
      state.advance(STEPS_BETWEEN_CLOCK_READINGS);
      const { pending } = engine;
      if (!pending && Date.now() < deadline) continue;
      engine.pending = undefined;
      await pause(pending ?? nextTask(), () => state.visited + (pending ? engine.visited : 0));
      request.assertLive?.();
      deadline = Date.now() + SLICE_MS;
    }
    return resultOf(request, auto.name, state);
  }
}

import {
  gridFromShared,
  type Maze,
  search,
  type Search,
  type Solver,
  type SolveResult,
} from '@mazeworks/core';
import { WRONG_ANSWER } from '../lab/protocol.js';
import { findFault } from './fault.js';
import type { SharedMaze } from './maze.js';
import { type Post, startClock, stopClock } from './post.js';
import { findSolver, type SolverSpec } from './solvers.js';

export interface TrialInput {
  readonly maze: SharedMaze;
  readonly solver: SolverSpec;
  readonly post: Post;
  readonly roundMs: number;
}

/** One solver and one maze, to be searched again and again from scratch. */
export class Trial {
  readonly #maze: Maze;
  readonly #solver: Solver;
  readonly #cheapest: number | null;
  readonly #revision: number;
  readonly #post: Post;

  private constructor({ maze, post }: TrialInput, solver: Solver) {
    this.#maze = { grid: gridFromShared(maze.grid), starts: maze.starts, goals: maze.goals };
    this.#solver = solver;
    this.#cheapest = maze.cheapest;
    this.#revision = this.#maze.grid.revision;
    this.#post = post;
  }

  static async of(input: TrialInput): Promise<Trial> {
    return new Trial(input, await findSolver(input.solver, input.post));
  }

  begin(): Search {
    const { grid, starts, goals } = this.#maze;
    return search(grid, { start: starts, goal: goals, solver: this.#solver });
  }

  check(result: SolveResult): void {
    stopClock(this.#post);
    const fault =
      this.#maze.grid.revision === this.#revision
        ? findFault(this.#maze, result, this.#cheapest, this.#solver)
        : 'it edited the grid';
    if (fault) throw new Error(fault, { cause: WRONG_ANSWER });
  }

  /** The first search, with what it adds to this thread's heap and buffers. */
  weigh(): { result: SolveResult; memoryBytes: number } {
    globalThis.gc?.();
    globalThis.gc?.();
    const before = bytesInUse();
    startClock(this.#post);
    const run = this.begin();
    run.finish();
    const memoryBytes = Math.max(0, bytesInUse() - before);
    // Asked for only now, which keeps the run and its memory alive until they are weighed.
    const result = run.finish();
    this.check(result);
    return { result, memoryBytes };
  }

  /** Gives V8 time to compile the solver. */
  warmUp(until: number): void {
    while (performance.now() < until) {
      startClock(this.#post);
      this.check(this.begin().finish());
    }
  }
}

function bytesInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

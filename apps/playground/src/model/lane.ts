import {
  type Maze,
  MazeError,
  type Search,
  search,
  type Solver,
  type SolveResult,
  type Step,
} from '@mazeworks/core';
import { Scene } from '@mazeworks/render';
import { missingEnd } from './edits.js';
import type { Track } from './player.js';

/** One solver's run through the maze, and what it has done to each cell. */
export class Lane implements Track {
  readonly solver: Solver;
  scene: Scene;
  /** Why the solver does not take this maze, if it does not. */
  refusal: string | undefined;
  last: Step | undefined;
  result: SolveResult | undefined;
  /** The cell numbers of the result's path. */
  path = new Int32Array(0);
  readonly #maze: Maze;
  readonly #diagonal: boolean;
  #run: Search | undefined;

  constructor(maze: Maze, solver: Solver, diagonal: boolean) {
    this.solver = solver;
    this.#maze = maze;
    this.#diagonal = diagonal;
    this.scene = new Scene(maze);
    this.restart();
  }

  get steps(): number {
    return this.#run?.steps ?? 0;
  }

  get visited(): number {
    return this.#run?.visited ?? 0;
  }

  get isOver(): boolean {
    return !this.#run?.hasNext();
  }

  restart(): void {
    const { grid, starts, goals } = this.#maze;
    if (this.last) this.scene = new Scene(this.#maze);
    this.last = undefined;
    const missing = missingEnd(this.#maze)?.list.slice(0, -1);
    if (missing) {
      this.refusal = `The maze has no ${missing} yet: tap a cell to place one`;
      return;
    }
    try {
      this.#run = search(grid, {
        start: starts,
        goal: goals,
        solver: this.solver,
        diagonal: this.#diagonal,
      });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.refusal = error.message;
    }
    this.#noteResult();
  }

  advance(count: number): void {
    for (; count > 0 && this.#run?.hasNext(); count--)
      this.scene.apply((this.last = this.#run.next()));
    this.#noteResult();
  }

  #noteResult(): void {
    const { cols } = this.#maze.grid;
    this.result = this.#run?.result;
    this.path = Int32Array.from(this.result?.path ?? [], ({ row, col }) => row * cols + col);
  }
}

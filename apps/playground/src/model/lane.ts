import {
  type Direction,
  type Maze,
  MazeError,
  type Search,
  search,
  type Solver,
  type SolveResult,
  type Step,
} from '@mazeworks/core';
import type { Track } from './player.js';

export enum Shade {
  Plain,
  /** One move from a visited cell. */
  Front,
  Visited,
  Backtracked,
  Filled,
}

/** One solver's run through the maze, and what it has done to each cell. */
export class Lane implements Track {
  readonly solver: Solver;
  readonly shades: Uint8Array;
  /** Why the solver does not take this maze, if it does not. */
  refusal: string | undefined;
  last: Step | undefined;
  result: SolveResult | undefined;
  /** The cell numbers of the result's path. */
  path = new Int32Array(0);
  front = 0;
  readonly #maze: Maze;
  readonly #diagonal: boolean;
  readonly #offsets: Record<Direction, number>;
  #run: Search | undefined;

  constructor(maze: Maze, solver: Solver, diagonal: boolean) {
    const { rows, cols } = maze.grid;
    this.solver = solver;
    this.shades = new Uint8Array(rows * cols);
    this.#maze = maze;
    this.#diagonal = diagonal;
    this.#offsets = {
      north: -cols,
      east: 1,
      south: cols,
      west: -1,
      northeast: 1 - cols,
      southeast: cols + 1,
      southwest: cols - 1,
      northwest: -cols - 1,
    };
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
    this.shades.fill(Shade.Plain);
    this.front = 0;
    this.last = undefined;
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
    for (; count > 0 && this.#run?.hasNext(); count--) this.#apply(this.#run.next());
    this.#noteResult();
  }

  #apply(step: Step): void {
    const { shades, last } = this;
    const { cols } = this.#maze.grid;
    const index = step.cell.row * cols + step.cell.col;
    this.last = step;
    if (shades[index] === Shade.Front) this.front--;
    if (step.action === 'backtrack' && last)
      shades[last.cell.row * cols + last.cell.col] = Shade.Backtracked;
    shades[index] = step.action === 'fill' ? Shade.Filled : Shade.Visited;
    if (step.action !== 'visit') return;
    for (const move of step.moves) {
      const next = index + this.#offsets[move];
      if (shades[next] !== Shade.Plain) continue;
      shades[next] = Shade.Front;
      this.front++;
    }
  }

  #noteResult(): void {
    const { cols } = this.#maze.grid;
    this.result = this.#run?.result;
    this.path = Int32Array.from(this.result?.path ?? [], ({ row, col }) => row * cols + col);
  }
}

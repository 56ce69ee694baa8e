import type { Cell, Maze, StepAction } from '@mazeworks/core';
import { checkedIndexOf } from '@mazeworks/core/internal';

/** What a picture shows in a cell, from least to most important. */
export const enum Shade {
  Plain,
  Visited,
  Backtracked,
  Marked,
  Filled,
  Path,
  Start,
  Goal,
  Current,
}

const SHADE_AFTER: Partial<Record<string, Shade>> = {
  visit: Shade.Visited,
  backtrack: Shade.Plain,
  mark: Shade.Marked,
  fill: Shade.Filled,
} satisfies Record<StepAction, Shade>;

/** The shade of each cell, row by row. */
export let shadesOf: (scene: Scene) => Uint8Array;

/** A maze with what a run has done to it so far. It reads the grid live, so it can show carving. */
export class Scene {
  readonly maze: Maze;
  readonly #shades: Uint8Array;
  #current = -1;

  static {
    shadesOf = (scene) => {
      const { grid, starts, goals } = scene.maze;
      const shades = scene.#shades.slice();
      for (const start of starts) shades[checkedIndexOf(grid, start, 'start')] = Shade.Start;
      for (const goal of goals) shades[checkedIndexOf(grid, goal, 'goal')] = Shade.Goal;
      if (scene.#current >= 0) shades[scene.#current] = Shade.Current;
      return shades;
    };
  }

  constructor(maze: Maze) {
    this.maze = maze;
    this.#shades = new Uint8Array(maze.grid.rows * maze.grid.cols);
  }

  /** Takes the next step of a solver or of a generator. */
  apply({ action, cell }: { readonly action: string; readonly cell: Cell }): void {
    const index = checkedIndexOf(this.maze.grid, cell);
    const shades = this.#shades;
    if (action === 'backtrack' && this.#current >= 0 && shades[this.#current] === Shade.Visited) {
      shades[this.#current] = Shade.Backtracked;
    }
    // Returning to a cell, or noting it, leaves what is already known about it.
    if (action === 'visit' || shades[index] === Shade.Plain)
      shades[index] = SHADE_AFTER[action] ?? Shade.Plain;
    this.#current = index;
  }

  /** Ends the run, and draws its path if it found one. */
  finish(path?: Iterable<Cell> | null): void {
    this.#current = -1;
    for (const cell of path ?? []) this.#shades[checkedIndexOf(this.maze.grid, cell)] = Shade.Path;
  }
}

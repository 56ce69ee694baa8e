import type { Grid } from '@mazeworks/core';
import { anyStorageOf, Bit, firstHeading, indexSteps } from '@mazeworks/core/internal';

/** No agent, or no cell. */
export const NONE = -1;
/** No cell of any shape has more neighbours. */
export const MOST_NEIGHBORS = 8;

/** A grid of any shape as numbered cells and their neighbours. It reads the grid's own bytes, so make a new one after an edit. */
export class Graph {
  readonly size: number;
  /** The neighbours of a cell are `next(cell, exits)` for its exits, less their lowest bit each time. */
  readonly exits: Uint8Array;
  /** The length of a row, or 0 for a grid with a shape. */
  readonly squaresAcross: number;
  readonly #mask: number;
  readonly #steps: Int32Array;
  readonly #tableOf: Int32Array | undefined;

  constructor(grid: Grid) {
    const { cells, cols, shaped } = anyStorageOf(grid);
    this.size = cells.length;
    this.exits = shaped?.exits ?? cells;
    this.squaresAcross = shaped ? 0 : cols;
    this.#mask = shaped ? 255 : Bit.Exits;
    this.#steps = shaped?.graph.steps ?? indexSteps(cols);
    this.#tableOf = shaped?.graph.tableOf;
  }

  exitsOf(cell: number): number {
    return this.exits[cell] & this.#mask;
  }

  joins(cell: number, other: number): boolean {
    for (let exits = this.exitsOf(cell); exits !== 0; exits &= exits - 1)
      if (this.next(cell, exits) === other) return true;
    return false;
  }

  /** The cell behind the lowest of some exits. */
  next(cell: number, exits: number): number {
    const table = this.#tableOf === undefined ? 0 : this.#tableOf[cell];
    return cell + this.#steps[table + firstHeading(exits)];
  }
}

/** Where the agents want to go. */
export interface Guide {
  /** How much farther from the agent's goal a cell is than its neighbour `from`. It is below 0 if the cell is nearer, and may be NaN if the agent is not to pass `from`. */
  slope(agent: number, from: number, to: number): number;
  isGoal(agent: number, cell: number): boolean;
}

import type { Cell, Grid } from '@mazeworks/core';
import { indexOf, isAt } from './cells.js';

/** How often a walker has taken each passage, which is what Trémaux's marks record. */
export class PassageMarks {
  readonly #grid: Grid;
  /** Two bits for each passage, kept by the earlier of its cells. */
  readonly #counts: Uint16Array;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#counts = new Uint16Array(grid.rows * grid.cols);
  }

  add(from: Cell, to: Cell): void {
    const [first, second] =
      indexOf(this.#grid, from) < indexOf(this.#grid, to) ? [from, to] : [to, from];
    const slot = this.#grid.neighbors(first).findIndex(isAt(second));
    // A walker that moves on to another start takes no passage.
    if (slot >= 0) this.#counts[indexOf(this.#grid, first)] += 1 << (2 * slot);
  }

  /** The marked passages from this cell to later ones. */
  from(cell: Cell): { to: Cell; marks: number }[] {
    const counts = this.#counts[indexOf(this.#grid, cell)];
    if (counts === 0) return [];
    return this.#grid
      .neighbors(cell)
      .map((to, slot) => ({ to, marks: (counts >> (2 * slot)) & 3 }))
      .filter(({ marks }) => marks > 0);
  }
}

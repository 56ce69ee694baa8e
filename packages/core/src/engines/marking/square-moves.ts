import { storageOf } from '../../grid/grid.js';
import { diagonalsAround } from '../../rules/diagonal.js';
import type { Problem } from '../../search/problem.js';
import { Bit } from '../../topology/square.js';

/** A space's `exitsOf` under no rule but `diagonal`. It reads the grid's bytes, which makes a search a quarter quicker. */
export class SquareMoves {
  readonly #cells: Uint8Array;
  readonly #cols: number;
  readonly #rule: Problem['diagonal'];

  constructor({ grid, diagonal }: Problem) {
    ({ cells: this.#cells, cols: this.#cols } = storageOf(grid));
    this.#rule = diagonal === 'squeeze' && grid.kind === 'walls' ? 'cut-corners' : diagonal;
  }

  exitsOf(cell: number): number {
    const cells = this.#cells;
    const cols = this.#cols;
    const exits = cells[cell] & Bit.Exits;
    if (this.#rule === false) return exits;
    if (this.#rule === 'squeeze') return exits | (this.#openCorners(cell) << 4);
    // Masks in place of branches, which scattered walls would defeat.
    const north = (exits << 31) >> 31;
    const east = (exits << 30) >> 31;
    const south = (exits << 29) >> 31;
    const west = (exits << 28) >> 31;
    const diagonals = diagonalsAround(
      cells[cell - (cols & north)] & north,
      cells[cell - east] & east,
      cells[cell + (cols & south)] & south,
      cells[cell + west] & west,
      this.#rule === 'cut-corners',
    );
    return exits | (diagonals << 4);
  }

  /** Clockwise from northeast. */
  #openCorners(cell: number): number {
    const col = cell % this.#cols;
    const cells = this.#cells;
    const above = cell - this.#cols;
    const below = cell + this.#cols;
    const hasEast = col + 1 < this.#cols;
    let open = 0;
    if (above >= 0 && hasEast) open |= (~cells[above + 1] & Bit.Solid) >> 4;
    if (below < cells.length && hasEast) open |= (~cells[below + 1] & Bit.Solid) >> 3;
    if (below < cells.length && col > 0) open |= (~cells[below - 1] & Bit.Solid) >> 2;
    if (above >= 0 && col > 0) open |= (~cells[above - 1] & Bit.Solid) >> 1;
    return open;
  }
}

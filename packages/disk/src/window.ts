import { type Cell, type Grid, MazeError } from '@mazeworks/core';
import { Bit, contains, gridFrom, neighbor, type Size } from '@mazeworks/core/internal';
import { checkedIndexOf, checkSize } from '@mazeworks/core/internal/checks';
import { Cells } from '@mazeworks/io/internal';
import { type BlockCache, Flag } from './block-cache.js';
import type { BlockSource } from './block-source.js';

/** A part of a maze, by its top left cell and its size. */
export interface Window extends Cell, Size {}

/** Reads single cells through the cache, as a grid in memory would have them. */
export class CellReader {
  readonly #source: BlockSource;
  readonly #cache: BlockCache;
  readonly #islands: Set<number>;

  constructor(source: BlockSource, cache: BlockCache) {
    this.#source = source;
    this.#cache = cache;
    this.#islands = new Set(source.lists.islands);
  }

  /** Whether a move leads from an open cell in a heading. */
  leads(cell: Cell, heading: number): boolean {
    if (!(this.#byteOf(cell) & (1 << heading))) return false;
    const back = 1 << (heading ^ 2);
    return (this.#byteOf(neighbor(cell, heading)) & (Flag.Solid | back)) === back;
  }

  isOpen(cell: Cell): boolean {
    const { header } = this.#source;
    if (!contains(header, cell)) return false;
    if (header.layout !== Cells.MaskedWalls) return !(this.#byteOf(cell) & Flag.Solid);
    return (
      [0, 1, 2, 3].some((heading) => this.leads(cell, heading)) ||
      this.#islands.has(cell.row * header.cols + cell.col)
    );
  }

  /** A window as a grid of its own. The passages that leave it are cut. */
  grid(window: Window): Grid {
    const { header } = this.#source;
    checkSize(window);
    checkedIndexOf(header, window);
    const { row: top, col: left, rows, cols } = window;
    if (!contains(header, { row: top + rows - 1, col: left + cols - 1 }))
      throw new MazeError(
        'cell-off-grid',
        `the window reaches past the maze's ${header.rows} rows by ${header.cols} cols`,
      );
    const cells = new Uint8Array(rows * cols);
    for (let row = 0, at = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, at++) {
        const cell = { row: top + row, col: left + col };
        if (!this.isOpen(cell)) cells[at] = Bit.Solid;
        else {
          if (col > 0 && this.leads(cell, 3))
            [cells[at], cells[at - 1]] = [Bit.West, cells[at - 1] | Bit.East];
          if (row > 0 && this.leads(cell, 0))
            [cells[at], cells[at - cols]] = [cells[at] | Bit.North, cells[at - cols] | Bit.South];
        }
      }
    }
    return gridFrom({
      rows,
      cols,
      kind: header.layout === Cells.Tiles ? 'tiles' : 'walls',
      cells,
      revision: 0,
    });
  }

  #byteOf({ row, col }: Cell): number {
    return this.#cache.cells[this.#cache.addressOf(row, col)];
  }
}

import { type Cell, type Grid, MazeError } from '@mazeworks/core';
import {
  Bit,
  contains,
  gridFrom,
  headingBetween,
  indexOf,
  type Size,
  Tiling,
  withMargin,
} from '@mazeworks/core/internal';
import { checkedIndexOf, checkSize } from '@mazeworks/core/internal/checks';
import { BLOCK_SIDE, Cells } from '@mazeworks/io/internal';
import { LRUCache } from 'lru-cache';
import type { TileReader } from './tile-reader.js';

/** A part of a maze, by its top left cell and its size. */
export interface Window extends Cell, Size {}

/** The cells of a window, with the exits that leave it. */
interface Contents extends Window {
  readonly cells: Uint8Array;
  readonly weights?: Float64Array;
}

/** Reads single cells and windows, as a grid in memory would have them. */
export class CellReader {
  readonly #reader: TileReader;
  readonly #islands: Set<number>;
  readonly #blocks: Tiling;
  readonly #cache: LRUCache<number, Contents>;
  #latest: Contents | undefined;

  constructor(reader: TileReader, islands: readonly number[], cacheBytes: number) {
    const blockBytes = BLOCK_SIDE ** 2 * (reader.header.weightBytes > 0 ? 9 : 1);
    this.#reader = reader;
    this.#islands = new Set(islands);
    this.#blocks = new Tiling(reader.header, BLOCK_SIDE);
    this.#cache = new LRUCache({
      max: Math.min(Math.ceil(cacheBytes / blockBytes), 4096),
      memoMethod: (block) => this.#read(this.#blocks.tileOf(block)),
    });
  }

  isOpen(cell: Cell): boolean {
    return contains(this.#reader.header, cell) && !(this.#byteOf(cell) & Bit.Solid);
  }

  /** Undefined unless a straight move leads from the one to the other. */
  costOf(from: Cell, to: Cell): number | undefined {
    const heading = headingBetween(from, to);
    if (heading < 0 || heading > 3 || !(this.#byteOf(to) & (1 << (heading ^ 2)))) return undefined;
    const block = this.#blockOf(to);
    return block.weights?.[placeIn(block, to)] ?? 1;
  }

  /** A window as a grid of its own. The passages that leave it are cut. */
  grid(window: Window): Grid {
    const { header } = this.#reader;
    checkSize(window);
    checkedIndexOf(header, window);
    const { row, col, rows, cols } = window;
    if (!contains(header, { row: row + rows - 1, col: col + cols - 1 }))
      throw new MazeError(
        'cell-off-grid',
        `the window reaches past the maze's ${header.rows} rows by ${header.cols} cols`,
      );
    const { cells, weights } = this.#read({ row, col, rows, cols });
    for (let top = 0, bottom = cells.length - cols; top < cols; top++, bottom++) {
      cells[top] &= ~Bit.North;
      cells[bottom] &= ~Bit.South;
    }
    for (let left = 0; left < cells.length; left += cols) {
      cells[left] &= ~Bit.West;
      cells[left + cols - 1] &= ~Bit.East;
    }
    const kind = header.layout === Cells.Tiles ? 'tiles' : 'walls';
    const grid = gridFrom({ rows, cols, kind, cells, revision: 0 });
    if (weights) grid.setWeights(weights);
    return grid;
  }

  #byteOf(cell: Cell): number {
    const block = this.#blockOf(cell);
    return block.cells[placeIn(block, cell)];
  }

  #blockOf({ row, col }: Cell): Contents {
    const latest = this.#latest;
    if (latest && contains(latest, { row: row - latest.row, col: col - latest.col })) return latest;
    return (this.#latest = this.#cache.memo(this.#blocks.indexAt(row, col)));
  }

  /** A margin shows the exits of the cells on the rim, and so which of them are solid. */
  #read(window: Window): Contents {
    const { header } = this.#reader;
    const { rows, cols } = window;
    const loaded = this.#reader.read(withMargin(window, 1, header));
    const cells = new Uint8Array(rows * cols);
    const weights = loaded.weights && new Float64Array(rows * cols);
    for (let row = 0; row < rows; row++) {
      const from = placeIn(loaded, { row: window.row + row, col: window.col });
      cells.set(loaded.cells.subarray(from, from + cols), row * cols);
      weights?.set(loaded.weights?.values.subarray(from, from + cols) ?? [], row * cols);
    }
    for (let at = 0; this.#islands.size > 0 && at < cells.length; at++) {
      const cell = { row: window.row + Math.floor(at / cols), col: window.col + (at % cols) };
      if (cells[at] === Bit.Solid && this.#islands.has(indexOf(header, cell))) cells[at] = 0;
    }
    return { ...window, cells, weights };
  }
}

function placeIn(window: Window, { row, col }: Cell): number {
  return (row - window.row) * window.cols + col - window.col;
}

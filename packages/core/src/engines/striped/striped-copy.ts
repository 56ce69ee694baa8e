import { type Cell, cellAt } from '../../topology/cell.js';
import { type Grid, storageOf } from '../../grid/grid.js';

/** Narrower stripes have more seams to cross; wider ones spread a frontier over more pages. */
const STRIPE_WIDTH = 128;
/** Up to here a page of memory holds several whole rows, and stripes gain nothing. */
const WIDEST_PLAIN_GRID = 1024;

/**
 * A search's own copy of the cell bytes, in which a cell's position is called its slot.
 *
 * Cache blocking: a wide grid is cut into vertical stripes that are stored one after another. A page of memory then
 * holds a block of 32 rows instead of part of one row, so a frontier of thousands of cells stays within
 * reach of the processor's caches. A blank row at each end makes every neighbour safe to read.
 */
export class StripedCopy {
  readonly slots: Uint8Array;
  /** From a slot to the one south of it. */
  readonly stride: number;
  /** `slot & seamMask` is zero in a stripe's first column, and never without stripes. */
  readonly seamMask: number;
  /** What a move across a seam adds to its usual step of one. */
  readonly seamJump: number;
  readonly #stripeSize: number;

  constructor(grid: Grid) {
    const { rows, cols, cells } = storageOf(grid);
    const striped = cols > WIDEST_PLAIN_GRID;
    this.stride = striped ? STRIPE_WIDTH : cols;
    this.seamMask = striped ? STRIPE_WIDTH - 1 : -1;
    this.#stripeSize = rows * this.stride;
    this.seamJump = this.#stripeSize - this.stride;
    const stripes = Math.ceil(cols / this.stride);
    this.slots = new Uint8Array(stripes * this.#stripeSize + 2 * this.stride);
    if (striped) copyInStripes(cells, this.slots, rows, cols);
    else this.slots.set(cells, this.stride);
  }

  /** Copies some cells and their neighbours again. */
  update(grid: Grid, edited: readonly number[]): void {
    const { cells, cols } = storageOf(grid);
    for (const cell of edited) {
      for (const near of [cell - cols, cell - 1, cell, cell + 1, cell + cols])
        if (near in cells) this.slots[this.slotOf(cellAt(grid, near))] = cells[near];
    }
  }

  /** A value for each cell, laid out as the slots are. */
  arrange(values: Uint8Array, cols: number): Uint8Array {
    const arranged = new Uint8Array(this.slots.length);
    for (let row = 0, first = 0; first < values.length; row++, first += cols) {
      for (let col = 0; col < cols; col += this.stride) {
        const part = values.subarray(first + col, first + Math.min(col + this.stride, cols));
        arranged.set(part, this.slotOf({ row, col }));
      }
    }
    return arranged;
  }

  slotOf({ row, col }: Cell): number {
    const stripe = Math.floor(col / this.stride);
    return stripe * this.#stripeSize + (row + 1) * this.stride + (col % this.stride);
  }

  cellOf(slot: number): Cell {
    const stripe = Math.floor((slot - this.stride) / this.#stripeSize);
    const row = Math.floor((slot - stripe * this.#stripeSize) / this.stride) - 1;
    return { row, col: stripe * this.stride + (slot % this.stride) };
  }

  /** The slot that an exit leads to. Arithmetic, since no predictor can guess a maze's turns. */
  follow(slot: number, heading: number): number {
    const horizontal = heading & 1;
    const sign = ((heading + 1) & 2) - 1;
    const next = slot + sign * (this.stride + horizontal * (1 - this.stride));
    const eastOfSeam = slot + ((sign + 1) >> 1);
    const crosses = (eastOfSeam & this.seamMask) === 0 && horizontal === 1;
    return crosses ? next + sign * this.seamJump : next;
  }
}

function copyInStripes(cells: Uint8Array, slots: Uint8Array, rows: number, cols: number): void {
  // A band of rows at a time, so that both sides of the copy stay in cache.
  const source = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const target = new DataView(slots.buffer);
  for (let top = 0; top < rows; top += STRIPE_WIDTH) {
    const height = Math.min(STRIPE_WIDTH, rows - top);
    for (let left = 0; left < cols; left += STRIPE_WIDTH) {
      const width = Math.min(STRIPE_WIDTH, cols - left);
      const to = left * rows + (top + 1) * STRIPE_WIDTH;
      copyBlock(source, top * cols + left, cols, target, to, width, height);
    }
  }
}

function copyBlock(
  source: DataView,
  from: number,
  sourceStride: number,
  target: DataView,
  to: number,
  width: number,
  height: number,
): void {
  for (let row = 0; row < height; row++, from += sourceStride, to += STRIPE_WIDTH) {
    let col = 0;
    // Eight bytes at once. No cell byte is large enough to make a NaN, which could be altered.
    for (; col + 8 <= width; col += 8) {
      target.setFloat64(to + col, source.getFloat64(from + col, true), true);
    }
    for (; col < width; col++) target.setUint8(to + col, source.getUint8(from + col));
  }
}

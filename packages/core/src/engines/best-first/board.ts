// The memory of assembly/board.ts, and the copying of a grid into it.
import { type Grid, storageOf } from '../../grid/grid.js';
import { type DiagonalRule, diagonalRules } from '../../rules/diagonal.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { type Cell, cellAt, contains, type Size } from '../../topology/cell.js';
import { Bit, COL_STEP, ROW_STEP } from '../../topology/square.js';
import type { Kernel } from '../../wasm/kernel.js';
import { borrowKernel, type Lease, renewLease, returnKernel } from '../../wasm/runtime.js';
import { BOUNDS_A_CELL, type Landmarks } from './landmarks.js';

export const PATCH = { rows: 16, cols: 128 };
export const MOST_BUCKETS = 2048;
/** The kernel's own tables come first. Then a patch's bytes, weights and bounds pass through these, with a margin. */
const STAGED = {
  bytes: 32768,
  weights: 36864,
  bounds: 61440,
  width: PATCH.cols + 16,
  margin: PATCH.cols + 17,
};
const STATES = 147456;
const CLEARED = 2;
const CHUNK_BYTES = 1024;
const MOST_BYTES = 2 ** 31;
const LONGEST_SIDE = 2 ** 15;

type Layout = Record<
  | 'stripe'
  | 'moves'
  | 'loadedMoves'
  | 'costs'
  | 'weights'
  | 'landmarks'
  | 'lattice'
  | 'queue'
  | 'end',
  number
>;

export function placeOf({ row, col }: Cell): number {
  return (row << 16) | col;
}

/** Where a cell is in each plane. */
export function slotOf(stripe: number, row: number, col: number): number {
  return (col >> 4) * stripe + (row << 4) + (col & 15);
}

export function fitsBoard(size: Size, hasLandmarks = false): boolean {
  return (
    Math.max(size.rows, size.cols) <= LONGEST_SIDE && layOut(size, hasLandmarks).end <= MOST_BYTES
  );
}

function layOut({ rows, cols }: Size, hasLandmarks: boolean): Layout {
  // A row to spare, and an odd count of them, or the stripes would compete for the same places in the cache.
  const stripe = 16 * ((rows + 1) | 1);
  let end = STATES + Math.ceil(rows / PATCH.rows) * Math.ceil(cols / PATCH.cols) + 16;
  // The neighbours of the outer cells are read too, though no move leads there.
  const plane = (bytes: number): number => {
    const first = 64 * Math.ceil(end / 64) + bytes * (stripe + 16);
    end = first + bytes * (Math.ceil(cols / 16) + 1) * stripe;
    return first;
  };
  const planes = {
    moves: plane(1),
    loadedMoves: plane(1),
    costs: plane(8),
    weights: plane(8),
    landmarks: plane(hasLandmarks ? 2 * BOUNDS_A_CELL : 0),
  };
  const lattice = 64 * Math.ceil(end / 64);
  const queue = lattice + 4 * ((rows >> 2) + 2) * ((cols >> 2) + 2);
  return {
    stripe,
    ...planes,
    lattice,
    queue,
    end: queue + 2 * rows * cols + (MOST_BUCKETS + 64) * CHUNK_BYTES,
  };
}

/** A grid in a kernel. A `Searcher` keeps one, with the patches that earlier queries have loaded. */
export class Board implements Lease, Updatable {
  kernel: Kernel | undefined;
  readonly layout: Layout;
  readonly landmarks: Landmarks | undefined;
  readonly grid: Grid;
  readonly #isKept: boolean;
  #rule: DiagonalRule | false = false;

  /** Unless it `isKept`, it must give its kernel back after each search. */
  constructor(grid: Grid, isKept: boolean, landmarks?: Landmarks) {
    this.#isKept = isKept;
    this.grid = grid;
    this.landmarks = landmarks;
    this.layout = layOut(grid, !!landmarks);
  }

  /** Undefined where there is no WebAssembly, or no room. */
  open(rule: DiagonalRule | false): Kernel | undefined {
    if (this.kernel && rule === this.#rule) return this.kernel;
    const { stripe, moves, loadedMoves, costs, weights, landmarks, end } = this.layout;
    const kernel = (this.kernel ??= this.#isKept ? renewLease(this, end) : borrowKernel(end));
    this.#rule = rule;
    kernel?.layOutBoard(
      this.grid.rows,
      this.grid.cols,
      stripe,
      STATES,
      moves,
      loadedMoves,
      costs,
      weights,
      landmarks,
    );
    kernel?.makeTables();
    return kernel;
  }

  giveBack(): void {
    if (this.#isKept) return;
    if (this.kernel) returnKernel(this.kernel);
    this.kernel = undefined;
  }

  [UPDATE] = (cells: readonly number[]): boolean => {
    for (const index of cells) {
      const { row, col } = cellAt(this.grid, index);
      this.kernel?.unload(placeOf({ row, col }));
      // An edit changes the exits of a neighbour, which a diagonal from the cell beyond depends on.
      ROW_STEP.forEach((down, heading) => {
        const near = {
          row: Math.min(row + 2 * down, this.grid.rows - 1),
          col: Math.min(col + 2 * COL_STEP[heading], this.grid.cols - 1),
        };
        if (contains(this.grid, near)) this.kernel?.unload(placeOf(near));
      });
    }
    return true;
  };

  /** Whether a cell's cost is the last search's. */
  isCleared(row: number, col: number): boolean {
    const patch = (row >> 4) * ((this.grid.cols + PATCH.cols - 1) >> 7) + (col >> 7);
    return ((this.kernel?.bytes[STATES + patch] ?? 0) & CLEARED) !== 0;
  }

  makeReady(kernel: Kernel, place: number): void {
    if (kernel.makeReady(place)) return;
    this.#load(kernel, (place >>> 16) & -PATCH.rows, place & 0xffff & -PATCH.cols);
    kernel.makeReady(place);
  }

  #load(kernel: Kernel, top: number, left: number): void {
    const { rows, cols, cells, weights, kind } = storageOf(this.grid);
    const { landmarks } = this;
    const { bytes, buffer } = kernel;
    const { width, margin } = STAGED;
    const staged = (PATCH.rows + 2) * width + 16;
    const values = new Float64Array(buffer, STAGED.weights, staged);
    const bounds = landmarks && new Uint16Array(buffer, STAGED.bounds, BOUNDS_A_CELL * staged);
    const from = Math.max(0, left - 1);
    const count = Math.min(cols, left + PATCH.cols + 1) - from;
    bytes.fill(Bit.Solid, STAGED.bytes, STAGED.bytes + staged);
    if (!weights) values.fill(1);
    for (let row = Math.max(0, top - 1); row < Math.min(rows, top + PATCH.rows + 1); row++) {
      const first = row * cols + from;
      const at = margin + (row - top) * width + from - left;
      bytes.set(cells.subarray(first, first + count), STAGED.bytes + at);
      if (weights) values.set(weights.values.subarray(first, first + count), at);
      bounds?.set(
        landmarks?.bounds.subarray(BOUNDS_A_CELL * first, BOUNDS_A_CELL * (first + count)) ?? [],
        BOUNDS_A_CELL * at,
      );
    }
    // Thin walls that meet leave no gap to squeeze through.
    const rule = this.#rule === 'squeeze' && kind === 'walls' ? 'cut-corners' : this.#rule;
    kernel.loadPatch(
      placeOf({ row: top, col: left }),
      STAGED.bytes + margin,
      STAGED.weights + 8 * margin,
      bounds ? STAGED.bounds + 2 * BOUNDS_A_CELL * margin : 0,
      width,
      rule ? diagonalRules.indexOf(rule) + 1 : 0,
    );
  }
}

export function createBoard(grid: Grid): Board {
  return new Board(grid, true);
}

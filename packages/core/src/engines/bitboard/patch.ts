// Packs a patch of a grid into bit planes, and prunes dead ends from all of it at once while it is in cache.
import type { Cell } from '../../topology/cell.js';
import { type Tile, Tiling } from '../../topology/tiling.js';
import type { GridStorage } from '../../grid/storage.js';
import type { Kernel } from '../../wasm/kernel.js';

const enum Mask {
  FirstCol = 0x01010101,
  LastCol = 0x80808080 | 0,
  FirstRow = 0xff,
  LastRow = 0xff << 24,
}

export const enum Largest {
  Rows = 64,
  Cols = 2048,
}

/** The memory in which one thread works. Each plane has room for a row of words after it. */
export const enum Scratch {
  Cells = 0,
  CellBytes = Largest.Rows * Largest.Cols,
  PlaneBytes = CellBytes / 8 + Largest.Cols / 2 + 64,
  East = CellBytes,
  South = East + PlaneBytes,
  Kept = South + PlaneBytes,
  Alive = Kept + PlaneBytes,
  Bytes = Alive + PlaneBytes,
}

const PASSES_BETWEEN_COUNTS = 3;
/** A pass pays while it prunes this share of the cells. Below that, following the dead ends is cheaper. */
const WORTHWHILE_SHARE = 0.01;

/** Rows `from` up to `to`. Each is a multiple of 8, or the end of the grid. */
export interface Band {
  readonly from: number;
  readonly to: number;
}

/** How many passages there were, and how many of them led to dead ends and were closed. */
export interface PruneCount {
  passages: number;
  closed: number;
}

/** Where few passages were short dead ends, the grid is open or full of loops, and few will be long ones. */
export function hasManyDeadEnds(counts: readonly PruneCount[]): boolean {
  return counts.reduce((lead, { passages, closed }) => lead + 10 * closed - passages, 0) > 0;
}

/** The tiles of a band, each small enough to stay in cache. */
export function* patchesOf({ from, to }: Band, cols: number): Iterable<Tile> {
  for (const patch of new Tiling({ rows: to - from, cols }, Largest.Rows, Largest.Cols))
    yield { ...patch, row: from + patch.row };
}

/** The words in a row of a patch's planes. */
export function strideOf(patch: Tile): number {
  return 2 * Math.ceil(patch.cols / 16);
}

/** Leaves the planes in the scratch memory. Every route between `ends` stays whole. */
export function prunePatch(
  kernel: Kernel,
  scratch: number,
  grid: GridStorage,
  patch: Tile,
  ends: readonly Cell[],
): PruneCount {
  const stride = strideOf(patch);
  const count = 2 * stride * Math.ceil(patch.rows / 8);
  const east = scratch + Scratch.East;
  const south = scratch + Scratch.South;
  copyCells(
    grid,
    patch,
    new Uint8Array(kernel.buffer, scratch + Scratch.Cells, 32 * count),
    8 * stride,
  );
  kernel.pack(scratch + Scratch.Cells, east, south, stride, count);
  markKept(
    new Int32Array(kernel.buffer, scratch + Scratch.Kept, count + stride + 4),
    patch,
    ends,
    stride,
    count,
  );

  const before = kernel.countPassages(east, south, count);
  let left = before;
  // One pass is enough to tell a grid that has few dead ends.
  for (let passes = 1; ; passes = PASSES_BETWEEN_COUNTS) {
    for (let pass = 0; pass < passes; pass++) {
      kernel.prune(east, south, scratch + Scratch.Kept, scratch + Scratch.Alive, stride, count);
    }
    const last = left;
    left = kernel.countPassages(east, south, count);
    if (last - left <= 32 * count * passes * WORTHWHILE_SHARE)
      return { passages: before, closed: before - left };
  }
}

export function copyCells(
  grid: Pick<GridStorage, 'cells' | 'cols' | 'packed'>,
  patch: Tile,
  target: Uint8Array,
  width: number,
): void {
  const { cols, packed } = grid;
  const first = patch.row * cols + patch.col;
  if (target.length !== patch.rows * patch.cols) target.fill(0);
  if (packed) {
    const words = new Int32Array(target.buffer, target.byteOffset, target.length >> 2);
    for (let row = 0; row < patch.rows; row++)
      unpackRow(packed, first + row * cols, patch.cols, words, (row * width) >> 2);
    return;
  }
  const { cells } = grid;
  if (width === cols) {
    target.set(cells.subarray(first, first + patch.rows * cols));
    return;
  }
  for (let row = 0; row < patch.rows; row++) {
    const from = first + row * cols;
    target.set(cells.subarray(from, from + patch.cols), row * width);
  }
}

/** Four cells to a word, with only their east and south exits, which is all that the planes hold. */
function unpackRow(
  packed: Uint8Array,
  first: number,
  count: number,
  words: Int32Array,
  to: number,
): void {
  const shift = 2 * (first & 3);
  const end = to + ((count + 3) >> 2);
  for (let at = first >> 2, next = packed[at]; to < end; to++) {
    const pairs = ((next | ((next = packed[++at]) << 8)) >> shift) & 255;
    // Each factor spreads two of the four pairs, so that no two products overlap.
    words[to] =
      (Math.imul(pairs & 0x33, 0x2002) & 0x00060006) |
      (Math.imul(pairs & 0xcc, 0x80080) & 0x06000600);
  }
  if (count & 3) words[end - 1] &= ~(-1 << (8 * (count & 3)));
}

/** The rim is kept, since what lies beyond it is unknown. */
function markKept(
  kept: Int32Array,
  patch: Tile,
  ends: readonly Cell[],
  stride: number,
  count: number,
): void {
  kept.fill(Mask.FirstRow, 0, stride).fill(0, stride, count - stride);
  kept.fill(Mask.LastRow, count - stride, count).fill(-1, count);
  for (let word = 0; word < count; word += stride) {
    kept[word] |= Mask.FirstCol;
    kept[word + stride - 1] |= Mask.LastCol;
  }
  for (const end of ends) {
    const row = end.row - patch.row;
    const col = end.col - patch.col;
    if (row >>> 0 < patch.rows && col >>> 0 < patch.cols)
      kept[(row >> 2) * stride + (col >> 3)] |= 1 << (8 * (row & 3) + (col & 7));
  }
}

// The bulk search's two methods, dead-end filling and the block flood, for one tile of a larger maze.
import type { GridStorage } from '../../grid/storage.js';
import { finish } from '../../search/work.js';
import { type Cell, cellAt } from '../../topology/cell.js';
import { Bit, countExits, firstHeading, indexSteps } from '../../topology/square.js';
import type { Kernel } from '../../wasm/kernel.js';
import { borrowKernel, returnKernel } from '../../wasm/runtime.js';
import { Bitboard } from './bitboard.js';
import { layOut } from './layout.js';
import { hasManyDeadEnds } from './patch.js';

/** Cells are numbered in the tile. Typed arrays, since thousands of objects for each tile would fill the old heap. */
export interface FloodRequest {
  readonly seeds: Int32Array;
  /** What it costs to get to each seed. */
  readonly costs: Float64Array;
  /** The seeds, and the other cells whose costs are wanted. */
  readonly watched: readonly Cell[];
  /** Any way gives the same costs, but the flood is quickest where most paths lead this way. */
  readonly toward: Cell;
  /** It may hear of a cell twice, and then the lesser cost holds. */
  readonly onReach: (cell: number, cost: number) => void;
}

/** Closes each dead end that holds no kept cell. Only the exits of `tile.cells` are left. */
export function fillTile(tile: GridStorage, kept: readonly Cell[]): void {
  const { rows, cols } = tile;
  const out = layOut(tile, 1).bytes;
  const kernel = borrowKernel(out + rows * cols + 8);
  if (!kernel) {
    fillPlainly(tile, kept);
    return;
  }
  const board = boardOf(kernel, tile, kept);
  finish(board.pack({ from: 0, to: rows }));
  finish(board.fillWithin({ from: 0, to: rows }));
  kernel.copyRows(out, rows, cols);
  tile.cells.set(kernel.bytes.subarray(out, out + rows * cols));
  returnKernel(kernel);
}

function fillPlainly({ cells, cols }: GridStorage, kept: readonly Cell[]): void {
  const steps = indexSteps(cols);
  // The solid bit is free to mark the kept cells, since a solid cell has no exit.
  for (const { row, col } of kept) cells[row * cols + col] |= Bit.Solid;
  for (let tip = 0; tip < cells.length; tip++) {
    for (let cell = tip; cells[cell] < Bit.Solid && countExits(cells[cell]) === 1;) {
      const heading = firstHeading(cells[cell]);
      cells[cell] = 0;
      cells[(cell += steps[heading])] ^= 1 << (heading ^ 2);
    }
  }
  for (let cell = 0; cell < cells.length; cell++) cells[cell] &= Bit.Exits;
}

/** Hadlock's search from many seeds, in straight moves that cost 1. False if there is no WebAssembly to do it. */
export function floodTile(tile: GridStorage, request: FloodRequest): boolean {
  const { seeds, costs, watched, toward } = request;
  const kernel = borrowKernel(layOut(tile, 1).bytes + 8 * watched.length);
  if (!kernel) return false;
  const board = boardOf(kernel, tile, watched);
  const whole = { from: 0, to: tile.rows };
  let isFilled = hasManyDeadEnds([finish(board.pack(whole))]);
  if (isFilled) finish(board.fillWithin(whole));

  const way = { row: toward.row < 0 ? -1 : 1, col: toward.col < 0 ? -1 : 1 };
  // A seed's level leaves out the moves that go the free way.
  const levels = costs.map((cost, at) => {
    const { row, col } = cellAt(tile, seeds[at]);
    return cost - way.row * row - way.col * col;
  });
  const order = seeds.map((_, at) => at).sort((a, b) => levels[a] - levels[b]);
  // A detour adds two moves, so only seeds of one parity can share the levels.
  for (const parity of [0, 1]) {
    const alike = order.filter((at) => (levels[at] & 1) === parity);
    if (alike.length === 0) continue;
    finish(board.clearMarks(whole, isFilled));
    isFilled = false;
    for (const { row, col } of watched) kernel.watchCell(row, col);
    floodFrom(kernel, tile, alike, { ...request, costs: levels, toward: way });
  }
  returnKernel(kernel);
  return true;
}

/** Floods from the seeds that `order` lists by level. */
function floodFrom(
  kernel: Kernel,
  tile: GridStorage,
  order: Int32Array,
  { seeds, costs: levels, toward: way, onReach }: FloodRequest,
): void {
  const { frontiers: frontier, queues, queueBytes, bytes: out } = layOut(tile, 1);
  const reached = new Int32Array(kernel.buffer, out);
  for (let next = 0; next < order.length;) {
    const { row, col } = cellAt(tile, seeds[order[next]]);
    let level = levels[order[next]];
    kernel.beginFrontier(frontier, 0, row, col, way.col > 0, way.row > 0, queues, queueBytes);
    do {
      for (; next < order.length && levels[order[next]] === level; next++) {
        const seed = cellAt(tile, seeds[order[next]]);
        kernel.addSeed(frontier, seed.row, seed.col);
      }
      for (let at = 0, end = 2 * kernel.floodLevel(frontier, out); at < end; at += 2) {
        const free = way.row * reached[at] + way.col * reached[at + 1];
        onReach(reached[at] * tile.cols + reached[at + 1], level + free);
      }
      level += 2;
    } while (kernel.isWaiting(frontier));
  }
}

function boardOf(kernel: Kernel, grid: GridStorage, ends: readonly Cell[]): Bitboard {
  return new Bitboard(kernel, { grid, start: ends[0], goal: ends[0], ends });
}

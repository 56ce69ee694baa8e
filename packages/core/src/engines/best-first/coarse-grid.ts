// An estimate that knows the terrain: the costs on a lattice of every fourth row and column, where each node weighs
// the least of the cells around it. docs/auto.md says why that is never too high.
import { Grid, storageOf } from '../../grid/grid.js';
import type { Weights } from '../../grid/weights.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable, wearsOut } from '../../search/scratch.js';
import type { Work } from '../../search/work.js';
import { type Cell, cellAt, indexOf } from '../../topology/cell.js';
import { Board, slotOf } from './board.js';
import { type Lattice, type Result, searchKernel } from './kernel-search.js';

const SIDE = 4;
const SAMPLES = 24;
/** The golden ratio spreads the samples evenly, whatever the grid's own period. */
const STRIDE = 0.6180339887498949;
/** The nodes must weigh so many times the least weight, or the plain estimate is nearly as good. */
const LEAST_GAIN = 1.25;
const BANDS_IN_A_PIECE = 16;

/** A `Searcher` keeps the lattice's own board, once it is made. */
export function createCoarse(fine: Grid): Updatable & { board?: Board } {
  const isFresh = wearsOut(fine);
  const kept: ReturnType<typeof createCoarse> = {
    [UPDATE](edited) {
      const { board } = kept;
      return !!board && isFresh(edited) && board[UPDATE](lowerNodes(board.grid, fine, edited));
    },
  };
  return kept;
}

/** Nodes are only opened and made lighter, which keeps the estimate a lower bound. It returns those that changed. */
function lowerNodes(coarse: Grid, fine: Grid, edited: readonly number[]): number[] {
  const changed: number[] = [];
  for (const cell of edited.map((index) => cellAt(fine, index))) {
    if (!fine.isOpen(cell)) continue;
    // The corners of each block that holds it.
    for (let row = Math.max(0, cell.row - 1) >> 2; row <= (cell.row >> 2) + 1; row++) {
      for (let col = Math.max(0, cell.col - 1) >> 2; col <= (cell.col >> 2) + 1; col++) {
        const [node, { revision }] = [{ row, col }, coarse];
        coarse.setOpen(node, true);
        coarse.setWeight(node, Math.min(coarse.weightAt(node), fine.weightAt(cell)));
        if (coarse.revision !== revision) changed.push(indexOf(coarse, node));
      }
    }
  }
  return changed;
}

/** Whether the weights come in patches, by a sample. Scattered ones leave every node at the least. */
export function hasPatches(grid: Grid): boolean {
  const { rows, cols, weights, kind } = storageOf(grid);
  if (!weights || kind !== 'tiles' || Math.min(rows, cols) <= 2 * SIDE) return false;
  let sum = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const top = Math.floor((sample / SAMPLES) * (rows - 2 * SIDE));
    const left = Math.floor(((sample * STRIDE) % 1) * (cols - 2 * SIDE));
    let least = Infinity;
    for (let row = top; row <= top + 2 * SIDE; row++)
      for (let col = left; col <= left + 2 * SIDE; col++)
        least = Math.min(least, weights.values[row * cols + col]);
    sum += least;
  }
  return sum / SAMPLES > LEAST_GAIN * weights.least;
}

/** The bounds on the cost from the targets. The search stops at the origin, and all beyond it get that cost. */
export function* latticeFor(
  problem: Problem,
  fine: Board,
  origin: Cell,
  targets: readonly Cell[],
): Work<Lattice | undefined> {
  const kept = problem.reuse(createCoarse);
  const coarse = kept.board?.grid ?? (yield* coarsen(fine, problem.diagonal));
  if (!coarse) return undefined;
  const board = (kept.board ??= new Board(coarse, !!problem.scratch));
  const cornersOf = ({ row, col }: Cell): Cell[] =>
    [0, 1, 2, 3].map((corner) => ({
      row: (row >> 2) + (corner >> 1),
      col: (col >> 2) + (corner & 1),
    }));
  try {
    const found = yield* searchKernel(board, {
      diagonal: problem.diagonal && 'squeeze',
      isBackward: true,
      origins: targets.flatMap(cornersOf),
      targets: cornersOf(origin).slice(0, 1),
    });
    return found && found.cost < Infinity ? latticeOf(board, found) : undefined;
  } finally {
    board.giveBack();
  }
}

function latticeOf(board: Board, { costs: planes, stripe, cost: most }: Result): Lattice {
  const { rows, cols } = board.grid;
  const costs = new Float64Array(rows * cols).fill(SIDE * most);
  for (let left = 0; left < cols; left += 16) {
    const count = Math.min(16, cols - left);
    for (let row = 0; row < rows; row++) {
      const slot = slotOf(stripe, row, left);
      for (let col = board.isCleared(row, left) ? 0 : count; col < count; col++)
        if (planes[slot + col] < most) costs[row * cols + left + col] = SIDE * planes[slot + col];
    }
  }
  return { costs, cols };
}

/** It works in the fine board's plane of costs, which holds nothing between searches. */
function* coarsen(fine: Board, diagonal: Problem['diagonal']): Work<Grid | undefined> {
  const { rows, cols, cells, weights } = storageOf(fine.grid);
  const { values, least, most } = weights as Weights;
  const [nodeRows, nodeCols] = [rows, cols].map((side) => ((side - 1) >> 2) + 2);
  const kernel = fine.open(diagonal);
  if (!kernel) return undefined;
  const nodes = new Float64Array(kernel.buffer, fine.layout.costs, nodeRows * nodeCols).fill(
    Infinity,
  );
  const band = new Float64Array(
    kernel.buffer,
    nodes.byteOffset + nodes.byteLength,
    (SIDE + 1) * cols,
  );
  const bytes = band.byteOffset + band.byteLength;
  for (let top = 0; top < rows; top += SIDE) {
    const height = Math.min(SIDE + 1, rows - top);
    band.set(values.subarray(top * cols, (top + height) * cols));
    kernel.bytes.set(cells.subarray(top * cols, (top + height) * cols), bytes);
    kernel.coarsenBand(
      band.byteOffset,
      bytes,
      height,
      cols,
      nodes.byteOffset + 2 * top * nodeCols,
      nodeCols,
    );
    if (top % (SIDE * BANDS_IN_A_PIECE) === 0) yield 0;
  }
  const coarse = gridOf(nodes.slice(), nodeCols, least, most);
  fine.giveBack();
  return coarse;
}

/** A node is a wall only if all four blocks around it are solid. */
function gridOf(values: Float64Array, cols: number, least: number, most: number): Grid {
  const open = new Uint8Array(values.length);
  for (let node = 0; node < open.length; node++) {
    if (values[node] < Infinity) open[node] = 1;
    // The weight that a wall happens to have may be lower than any that counts.
    if (values[node] < least || values[node] === Infinity) values[node] = least;
  }
  const grid = Grid.fromTiles({ rows: values.length / cols, cols, open });
  storageOf(grid).weights = { values, least, most };
  return grid;
}

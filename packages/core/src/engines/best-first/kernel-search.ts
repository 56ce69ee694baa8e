// One run of assembly/best-first.ts.
import { storageOf } from '../../grid/grid.js';
import type { DiagonalRule } from '../../rules/diagonal.js';
import type { Work } from '../../search/work.js';
import type { Cell } from '../../topology/cell.js';
import { type Kernel, SearchOutcome } from '../../wasm/kernel.js';
import { type Board, MOST_BUCKETS, PATCH, placeOf, slotOf } from './board.js';
import type { Planes } from './descent.js';

const enum Estimate {
  None,
  Box,
  Lattice,
  Landmarks,
}

/** By estimate. Without one, no cell of a bucket can improve another. The better it is, the more keys lie close together. */
const BUCKETS_A_LEAST_WEIGHT = [1, 2, 2, 8];
const KEYS_A_BUCKET = 256;
/** Four times this must fit 31 bits. */
const GREATEST_LATTICE_KEY = 2 ** 28;
/** With an estimate, a cell's cost may fall again within its bucket. Past so many visits for each cell reached it gives up. */
const MOST_VISITS_A_CELL = 3;
const VISITS_IN_A_PIECE = { least: 128, most: 8192 };

/** Lower bounds on the cost from the targets, at every fourth row and column. */
export interface Lattice {
  readonly costs: Float64Array;
  readonly cols: number;
}

export interface Task {
  readonly diagonal: DiagonalRule | false;
  /** Then a cell's cost is that of the way from it to an origin. */
  readonly isBackward: boolean;
  readonly origins: readonly Cell[];
  /** The search ends at the cheapest. With none it gives every cell a cost. */
  readonly targets: readonly Cell[];
  /** Only a search from one origin can have an estimate, since the keys of several would not fit one ring. */
  readonly isAimed?: boolean;
  readonly lattice?: Lattice;
  /** Above 1 it multiplies the estimate, and the search is quick but not exact. */
  readonly inflation?: number;
  /** It need find nothing dearer. */
  readonly limit?: number;
}

/** They are valid until the board's next search, or until it gives its kernel back. */
export interface Result extends Planes {
  /** The cheapest that was reached, with its cost, or Infinity. */
  readonly target: Cell | undefined;
  readonly cost: number;
  /** The estimate at the origin, before inflation. */
  readonly leastCost: number;
}

/** In least weights: the dearest move with the change in the estimate, which must stay within the ring. */
export function largestStep({ least, most } = { least: 1, most: 1 }): number {
  return (2 * Math.SQRT2 * most) / least;
}

/** Undefined where there is no WebAssembly or no room, where the runtime takes the kernel back, or where it wastes visits. */
export function* searchKernel(board: Board, task: Task): Work<Result | undefined> {
  const { origins, targets, isAimed, limit = Infinity } = task;
  const kernel = board.open(task.diagonal);
  if (!kernel) return undefined;
  const { stripe } = board.layout;
  const slots = Math.ceil(board.grid.cols / 16) * stripe;
  const costs = new Float64Array(kernel.buffer, board.layout.costs, slots);
  const moves = new Uint8Array(kernel.buffer, board.layout.moves, slots);
  const costAt = (cell?: Cell): number =>
    cell ? costs[slotOf(stripe, cell.row, cell.col)] : Infinity;
  const cheapest = (): Cell | undefined =>
    targets.reduce<Cell | undefined>(
      (best, cell) => (costAt(cell) < costAt(best) ? cell : best),
      undefined,
    );

  const keysAUnit = begin(board, kernel, task);
  for (const cell of [...origins, ...targets]) board.makeReady(kernel, placeOf(cell));
  for (let row = 0; targets.length === 0 && row < board.grid.rows; row += PATCH.rows) {
    for (let col = 0; col < board.grid.cols; col += PATCH.cols)
      board.makeReady(kernel, placeOf({ row, col }));
    yield 0;
    if (!board.kernel) return undefined;
  }
  if (targets.length === 1) kernel.setTarget(placeOf(targets[0]), board.landmarks?.unit[0] ?? 0);
  let key = 0;
  for (const cell of origins) key = kernel.addOrigin(placeOf(cell));

  let outcome = SearchOutcome.Running;
  for (let visits = 0; outcome === SearchOutcome.Running;) {
    const piece =
      Math.min(VISITS_IN_A_PIECE.least + (visits >> 2), VISITS_IN_A_PIECE.most) + targets.length;
    const bound = Math.min(limit, costAt(cheapest()));
    while ((outcome = kernel.advanceBestFirst(visits + piece, bound)) === SearchOutcome.NeedsPatch)
      board.makeReady(kernel, kernel.wantedPlace());
    yield -visits + (visits = kernel.bestFirstVisits());
    const isWasteful = isAimed && visits > MOST_VISITS_A_CELL * kernel.bestFirstReached();
    if (
      !board.kernel ||
      outcome === SearchOutcome.OutOfRoom ||
      (isWasteful && outcome === SearchOutcome.Running)
    )
      return undefined;
  }
  const { inflation = 1 } = task;
  if (inflation > 1) kernel.restoreMoves();
  const target = cheapest();
  return {
    costs,
    moves,
    stripe,
    target,
    cost: costAt(target),
    leastCost: key / keysAUnit / inflation,
  };
}

/** Returns what a cost of 1 adds to a key. */
function begin(board: Board, kernel: Kernel, task: Task): number {
  const { targets, lattice, inflation = 1 } = task;
  const { weights } = storageOf(board.grid);
  const { queue, end } = board.layout;
  const hasLandmarks = board.landmarks && task.isBackward && targets.length === 1;
  const aimed = lattice ? Estimate.Lattice : hasLandmarks ? Estimate.Landmarks : Estimate.Box;
  const estimate = task.isAimed ? aimed : Estimate.None;
  const step = largestStep(weights);
  const perWeight = Math.min(BUCKETS_A_LEAST_WEIGHT[estimate], (MOST_BUCKETS - 2) / step);
  const keysAUnit = (KEYS_A_BUCKET * perWeight) / (weights?.least ?? 1);
  // An inflated estimate lets keys fall, and those that are left behind should not come round too soon.
  const buckets = inflation > 1 ? MOST_BUCKETS : 2 ** Math.ceil(Math.log2(perWeight * step + 2));
  kernel.beginBestFirst(task.isBackward, estimate, inflation > 1, keysAUnit, buckets, queue, end);
  if (lattice) {
    const keys = new Int32Array(kernel.buffer, board.layout.lattice, lattice.costs.length);
    for (let node = 0; node < keys.length; node++)
      keys[node] = Math.min(lattice.costs[node] * keysAUnit * inflation, GREATEST_LATTICE_KEY);
    kernel.setLattice(board.layout.lattice, lattice.cols);
  } else if (task.isAimed) {
    const corner = (pick: typeof Math.min): number =>
      placeOf(targets.reduce((a, b) => ({ row: pick(a.row, b.row), col: pick(a.col, b.col) })));
    const longer = KEYS_A_BUCKET * perWeight * inflation;
    kernel.setBox(
      corner(Math.min),
      corner(Math.max),
      longer,
      task.diagonal ? (Math.SQRT2 - 1) * longer : longer,
    );
  }
  return keysAUnit;
}

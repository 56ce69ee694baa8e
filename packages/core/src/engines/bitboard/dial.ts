// Drives assembly/dial.ts, on a board whose cells are there as bytes.
import { concatenate } from '../../collections/typed-arrays.js';
import type { GridStorage } from '../../grid/storage.js';
import { turnAround } from '../../paths/path-builder.js';
import { CompactPath } from '../../paths/path.js';
import { type Cell, sameCell } from '../../topology/cell.js';
import { Topology } from '../../topology/topology.js';
import type { Question } from './bitboard.js';
import { type Kernel, SearchOutcome } from '../../wasm/kernel.js';
import { layOut, type Layout } from './layout.js';
import { copyCells, patchesOf, Scratch, strideOf } from './patch.js';
import type { Work } from '../../search/work.js';

const CELLS_IN_A_PIECE = 2 ** 13;
/** What the smallest bucket holds. */
export const MOST_ENDS = 100;

/** A cheapest path in straight moves, null if there is none, or undefined if the buckets are too small. */
export function* searchByDial(
  kernel: Kernel,
  { grid, starts, goals }: Question,
): Work<CompactPath | null | undefined> {
  const shared = starts.find((start) => goals.some((goal) => sameCell(start, goal)));
  if (shared) return new CompactPath(new Topology(grid), shared, shared, new Uint8Array());
  const layout = layOut(grid, 1);
  const { weightOffset, buckets, weightedBytes } = layout;
  yield* storeWeights(kernel, grid, layout);
  kernel.beginDial(weightOffset, grid.weights?.most ?? 1, 0, buckets, weightedBytes - buckets);
  for (const { row, col } of starts) kernel.addDialEnd(row, col, false);
  for (const { row, col } of goals) kernel.addDialEnd(row, col, true);
  let outcome = SearchOutcome.Running;
  while (outcome === SearchOutcome.Running) {
    outcome = kernel.advanceDial(CELLS_IN_A_PIECE);
    yield kernel.dialVisits();
  }
  if (outcome !== SearchOutcome.Found)
    return outcome === SearchOutcome.Unreachable ? null : undefined;

  for (const { row, col } of [...starts, ...goals]) kernel.disownDialEnd(row, col);
  const lastTraced = (ends: readonly Cell[]): Cell =>
    ends.find(({ row, col }) => kernel.isDialTraceAt(row, col)) as Cell;
  const bridge = Uint8Array.of(kernel.beginDialTrace(0));
  const toStart = yield* traceBack(kernel);
  const start = lastTraced(starts);
  kernel.beginDialTrace(1);
  const toGoal = yield* traceBack(kernel);
  return new CompactPath(
    new Topology(grid),
    start,
    lastTraced(goals),
    concatenate([turnAround(toStart), bridge, toGoal]),
  );
}

function* storeWeights(
  kernel: Kernel,
  grid: GridStorage,
  { weightOffset, queues, buckets }: Layout,
): Work {
  const { weights, cols } = grid;
  if (!weights) kernel.bytes.fill(1, queues, buckets);
  for (const patch of weights ? patchesOf({ from: 0, to: grid.rows }, cols) : []) {
    const width = 8 * strideOf(patch);
    const target = new Uint8Array(kernel.buffer, Scratch.Cells, width * patch.rows);
    copyCells({ cells: weights?.values as Uint8Array, cols }, patch, target, width);
    kernel.storeWeights(
      Scratch.Cells,
      width,
      patch.row,
      patch.col,
      patch.rows,
      patch.cols,
      weightOffset,
    );
    yield 0;
  }
}

function* traceBack(kernel: Kernel): Work<Uint8Array> {
  const pieces = [];
  for (let length; (length = kernel.traceDial(Scratch.East, Scratch.PlaneBytes)) > 0;) {
    pieces.push(new Uint8Array(kernel.buffer, Scratch.East, length).slice());
    yield 0;
  }
  return concatenate(pieces);
}

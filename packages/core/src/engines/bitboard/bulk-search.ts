import { storageOf } from '../../grid/grid.js';
import { CompactPath } from '../../search/path.js';
import { hasUnitCosts, isPair } from '../../search/query.js';
import type { Query, SolverState } from '../../search/solver.js';
import { type Cell, manhattanDistance } from '../../topology/cell.js';
import type { Kernel } from './kernel.js';
import { layOut } from './layout.js';
import { Scratch } from './patch.js';
import { findCheapestPath, findPath, findPathInWindow } from './pipeline.js';
import { searchPruned } from './pruned-bfs.js';
import { scalarKernel } from './scalar-kernel.js';
import { type Scheduler, workOf } from './stages.js';
import { borrowKernel, returnKernel } from './wasm.js';
import { takeTurns, type Work } from './work.js';

const FEWEST_CELLS = 2 ** 15;
const SHORTEST_SIDE = 32;
const MOST_ENDS = 256;
const MOST_PAIRS = 32;
const IS_LITTLE_ENDIAN = /* @__PURE__ */ (() =>
  new Uint8Array(Uint16Array.of(1).buffer)[0] === 1)();
/** What a piece of work counts as, so that a slice of time holds about as much as with other solvers. */
const STEPS_IN_A_PIECE = 4096;

/** A search of many cells at a time, on the calling thread. */
export class BulkSearch implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #query: Query;
  readonly #work: Work<CompactPath | null | undefined>;
  #path: CompactPath | null | undefined;

  /** With weights or diagonals it may give up. */
  static takes(query: Query): boolean {
    const { grid, starts, goals, diagonal } = query;
    if (grid.rows * grid.cols < FEWEST_CELLS || Math.min(grid.rows, grid.cols) < SHORTEST_SIDE)
      return false;
    if (!IS_LITTLE_ENDIAN || goals.length === 0 || starts.length + goals.length > MOST_ENDS)
      return false;
    if (hasUnitCosts(query) || takesDial(query)) return true;
    // A diagonal that cuts no corner crosses a loop of four cells, so a path without a rival has none.
    return isPair(query) && (!diagonal || diagonal === 'no-cutting');
  }

  /** `isOpen` says that paths are likely to be nearly straight. */
  constructor(query: Query, isOpen = false) {
    this.#query = query;
    this.#work = searchInBulk(query, isOpen);
  }

  advance(budget: number): number {
    const piece = this.#work.next();
    if (piece.done) {
      this.#path = piece.value;
      this.status = piece.value ? 'found' : piece.value === null ? 'unreachable' : 'gave-up';
    } else {
      // The frontiers count a cell twice where they overlap.
      const { rows, cols } = this.#query.grid;
      this.visited = Math.min(this.visited + piece.value, rows * cols);
    }
    return Math.min(budget, STEPS_IN_A_PIECE);
  }

  lastStep(): { action: 'mark'; cell: Cell } {
    return { action: 'mark', cell: this.#query.starts[0] };
  }

  path(): Iterable<Cell> {
    return this.#path ?? [];
  }
}

/** Bulk work reads the whole grid, which pays only where a plain search would cover much of it. */
export function isFar(query: Query): boolean {
  const { rows, cols } = query.grid;
  return leastDistance(query) ** 2 > (rows * cols) / (isPair(query) ? 64 : 12);
}

/** The fewest straight moves from a start to a goal, were there no walls. Very many ends count as 0. */
export function leastDistance({ starts, goals }: Query): number {
  if (starts.length + goals.length > MOST_ENDS) return 0;
  let least = Infinity;
  for (const start of starts)
    for (const goal of goals) least = Math.min(least, manhattanDistance(start, goal));
  return least;
}

/** Whether the query has few enough pairs of ends to flood one by one. */
export function hasFewPairs({ starts, goals }: Query): boolean {
  return starts.length * goals.length <= MOST_PAIRS;
}

/** Null where there is no path, and undefined on giving up. */
function* searchInBulk(query: Query, isOpen: boolean): Work<CompactPath | null | undefined> {
  const { starts, goals } = query;
  const grid = storageOf(query.grid);
  const { bytes, weightedBytes } = layOut(grid, 1);
  const byteWeights = takesDial(query);
  const usesBoard = byteWeights || hasFewPairs(query);
  const needed = byteWeights || !isPair(query) ? weightedBytes : bytes;
  const kernel = borrowKernel(usesBoard ? needed : Scratch.Bytes);
  const scheduler = kernel && usesBoard ? onThisThread(kernel) : undefined;
  const question = { grid, starts, goals };
  let path;
  if (!hasUnitCosts(query))
    path = scheduler && (yield* findCheapestPath(scheduler, question, byteWeights));
  else if (!scheduler)
    path = (yield* searchPruned(kernel ?? scalarKernel(Scratch.Bytes), query)) ?? null;
  else if (isOpen && isPair(query))
    path = (yield* findPathInWindow(scheduler, { grid, start: starts[0], goal: goals[0] })) ?? null;
  else path = (yield* findPath(scheduler, question)) ?? null;
  if (kernel) returnKernel(kernel);
  return path;
}

/** Whether the query has straight moves and weights of a byte. */
export function takesDial({ grid, diagonal }: Query): boolean {
  return !diagonal && grid.weightBytes === 1;
}

function onThisThread(kernel: Kernel): Scheduler<number> {
  return {
    threads: 1,
    kernel,
    share: (grid) => grid,
    run: (tasks) => takeTurns(tasks.map((task) => workOf(kernel, task))),
  };
}

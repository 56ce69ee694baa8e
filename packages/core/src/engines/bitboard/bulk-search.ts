import { storageOf } from '../../grid/grid.js';
import { CompactPath } from '../../search/path.js';
import { hasUnitCosts } from '../../search/query.js';
import type { Query, SolverState } from '../../search/solver.js';
import type { Cell } from '../../topology/cell.js';
import type { Pair } from './bitboard.js';
import type { Kernel } from './kernel.js';
import { layOut } from './layout.js';
import { Scratch } from './patch.js';
import { findPath, type Scheduler, workOf } from './pipeline.js';
import { searchPruned } from './pruned-bfs.js';
import { scalarKernel } from './scalar-kernel.js';
import { borrowKernel, returnKernel } from './wasm.js';
import { takeTurns, type Work } from './work.js';

const FEWEST_CELLS = 2 ** 16;
const SHORTEST_SIDE = 32;
const MOST_ENDS = 256;
/** What a piece of work counts as, so that a slice of time holds about as much as with other solvers. */
const STEPS_IN_A_PIECE = 4096;

/** A search of many cells at a time, on the calling thread. */
export class BulkSearch implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #query: Query;
  readonly #work: Work<CompactPath | undefined>;
  #path: CompactPath | undefined;

  /** Bulk work reads the whole grid, which pays only where a plain search would cover much of it. */
  static takes(query: Query): boolean {
    const { starts, goals } = query;
    const { rows, cols } = query.grid;
    if (!hasUnitCosts(query)) return false;
    if (rows * cols < FEWEST_CELLS || Math.min(rows, cols) < SHORTEST_SIDE) return false;
    if (goals.length === 0 || starts.length + goals.length > MOST_ENDS) return false;
    const isFar = (a: Cell, b: Cell): boolean =>
      (8 * (Math.abs(a.row - b.row) + Math.abs(a.col - b.col))) ** 2 > rows * cols;
    const isLittleEndian = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
    return isLittleEndian && starts.every((start) => goals.every((goal) => isFar(start, goal)));
  }

  constructor(query: Query) {
    this.#query = query;
    this.#work = searchInBulk(query);
  }

  advance(budget: number): number {
    const piece = this.#work.next();
    if (piece.done) {
      this.#path = piece.value;
      this.status = piece.value ? 'found' : 'unreachable';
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

/** Undefined unless the query has one start and one goal. */
export function pairOf({ grid, starts, goals }: Query): Pair | undefined {
  const isPair = starts.length === 1 && goals.length === 1;
  return isPair ? { grid: storageOf(grid), start: starts[0], goal: goals[0] } : undefined;
}

function* searchInBulk(query: Query): Work<CompactPath | undefined> {
  const pair = pairOf(query);
  const kernel = borrowKernel(pair ? layOut(pair.grid, 1).bytes : Scratch.Bytes);
  const path = yield* kernel && pair
    ? findPath(onThisThread(kernel), pair)
    : searchPruned(kernel ?? scalarKernel(Scratch.Bytes), query);
  if (kernel) returnKernel(kernel);
  return path;
}

function onThisThread(kernel: Kernel): Scheduler<number> {
  return {
    threads: 1,
    kernel,
    share: (grid) => grid,
    run: (tasks) => takeTurns(tasks.map((task) => workOf(kernel, task))),
  };
}

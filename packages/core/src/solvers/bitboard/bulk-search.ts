import { concatenate } from '../../concatenate.js';
import type { Cell } from '../../grid/cell.js';
import { storageOf } from '../../grid/grid.js';
import { CompactPath } from '../../search/path.js';
import { hasUnitCosts } from '../../search/query.js';
import type { Query, SolverState } from '../../search/solver.js';
import { borrowKernel, returnKernel } from './arena.js';
import { Board, type Headings, type Journey, type Side, type Work } from './board.js';
import { FrontOutcome, type Kernel } from './kernel.js';
import { latticeOf } from './lattice.js';
import { layOut } from './layout.js';
import { Bench, hasManyDeadEnds } from './patch.js';
import { searchPruned } from './pruned-bfs.js';
import { scalarKernel } from './scalar-kernel.js';

const FEWEST_CELLS = 2 ** 16;
const SHORTEST_SIDE = 32;
const MOST_ENDS = 256;
/** What a piece of work counts as, so that a slice of time holds about as much as with other solvers. */
const STEPS_IN_A_PIECE = 4096;
const BLOCKS_IN_A_TURN = 1024;

/** Bulk work reads the whole grid, which pays only where a plain search would cover much of it. */
export function suitsBulk(query: Query): boolean {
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

/** Many cells at a time. docs/auto.md explains the stages. */
export class BulkSearch implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #query: Query;
  readonly #work: Work<CompactPath | undefined>;
  #path: CompactPath | undefined;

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
      // The fronts count a cell twice where they overlap.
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

function* searchInBulk(query: Query): Work<CompactPath | undefined> {
  const { starts, goals } = query;
  const journey = { grid: storageOf(query.grid), start: starts[0], goal: goals[0] };
  const isPair = starts.length === 1 && goals.length === 1;
  const kernel = borrowKernel(isPair ? layOut(journey.grid, 1).bytes : Bench.Bytes);
  const path = yield* kernel && isPair
    ? searchPair(kernel, journey)
    : searchPruned(kernel ?? scalarKernel(Bench.Bytes), query);
  if (kernel) returnKernel(kernel);
  return path;
}

function* searchPair(kernel: Kernel, journey: Journey): Work<CompactPath | undefined> {
  const lattice = yield* latticeOf(kernel, journey);
  const pieces = yield* searchBoard(kernel, lattice?.rooms ?? journey);
  if (!pieces) return undefined;
  const headings = concatenate(pieces);
  return new CompactPath(journey.start, journey.goal, lattice?.enlarge(headings) ?? headings);
}

function* searchBoard(kernel: Kernel, journey: Journey): Work<Headings | undefined> {
  const board = new Board(kernel, journey);
  const whole = { from: 0, to: journey.grid.rows };
  const isChased = hasManyDeadEnds([yield* board.fill(whole)]);
  if (isChased) {
    yield* board.chaseWithin(whole);
    const corridor = yield* board.walkCorridor();
    if (corridor) return corridor;
  }
  yield* board.clearMarks(whole, isChased);
  yield* board.beginFronts();
  for (let side: Side = 0; ; side = side === 0 ? 1 : 0) {
    const outcome = yield* board.advanceFront(side, BLOCKS_IN_A_TURN);
    if (outcome === FrontOutcome.Exhausted) return undefined;
    if (outcome === FrontOutcome.Contact) return yield* board.traceContact(side);
  }
}

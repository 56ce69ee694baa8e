import { type Cell, cellAt, indexOf } from '../grid/cell.js';
import { firstHeading } from '../grid/directions.js';
import { IndexQueue } from '../index-queue.js';
import { Mark, MarkingSearch } from '../solvers/support/marking-search.js';
import { Estimate } from './estimate.js';
import { type Hurriable, HURRY, hurry } from './hurry.js';
import type { Query, Solver, SolverState } from './solver.js';

/**
 * Gives any solver the `nearest` option. Where it proves that there is no path, a survey finds
 * the reachable cells closest to a goal, and the solver runs again with those as its goals.
 */
export class NearestFallback implements SolverState, Hurriable {
  /** Whether the path leads to a stand-in for the goal. */
  fellBack = false;
  readonly #solver: Solver;
  readonly #query: Query;
  readonly #targets: readonly Cell[];
  #stage: SolverState;
  #lastStage: SolverState;
  #visitedBefore = 0;

  /** `targets` are the caller's goals, walls included. */
  constructor(solver: Solver, query: Query, targets: readonly Cell[]) {
    this.#solver = solver;
    this.#query = query;
    this.#targets = targets;
    this.#lastStage = this.#stage = solver.begin(query);
    this.#moveOn();
  }

  [HURRY](): void {
    hurry(this.#stage);
  }

  get status(): SolverState['status'] {
    return this.#stage.status;
  }

  get visited(): number {
    return Math.max(this.#visitedBefore, this.#stage.visited);
  }

  advance(budget: number): number {
    const taken = this.#stage.advance(budget);
    this.#lastStage = this.#stage;
    this.#moveOn();
    return taken;
  }

  lastStep(): ReturnType<SolverState['lastStep']> {
    return this.#lastStage.lastStep();
  }

  path(): Iterable<Cell> {
    return this.#stage.path();
  }

  #moveOn(): void {
    const stage = this.#stage;
    if (stage.status !== 'unreachable' || this.fellBack || this.#targets.length === 0) return;
    this.#visitedBefore = this.visited;
    this.fellBack = stage instanceof Survey;
    this.#stage =
      stage instanceof Survey
        ? this.#solver.begin({ ...this.#query, goals: stage.closest })
        : new Survey(this.#query, this.#targets);
  }
}

/** Marks every reachable cell, and keeps those closest to a target. */
class Survey extends MarkingSearch {
  closest: Cell[] = [];
  #least = Infinity;
  readonly #estimate: Estimate;
  readonly #queue = new IndexQueue();

  constructor(query: Query, targets: readonly Cell[]) {
    super(query);
    this.action = 'mark';
    this.#estimate = new Estimate(targets, query.heuristic, targets.length);
    for (const start of query.starts) this.#reach(indexOf(query.grid, start));
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.#queue.size > 0; taken++) {
      const cell = (this.cell = this.#queue.shift());
      this.#consider(cellAt(this.grid, cell));
      for (let moves = this.moves.from(cell); moves !== 0; moves &= moves - 1) {
        this.#reach(cell + this.moves.steps[firstHeading(moves)]);
      }
    }
    this.visited += taken;
    if (this.#queue.size === 0) this.status = 'unreachable';
    return taken;
  }

  #reach(cell: number): void {
    if (this.marks[cell] & Mark.Arrival) return;
    this.marks[cell] |= Mark.Start;
    this.#queue.push(cell);
  }

  #consider(cell: Cell): void {
    const distance = this.#estimate.from(cell.row, cell.col);
    if (distance < this.#least) this.closest = [];
    this.#least = Math.min(this.#least, distance);
    if (distance === this.#least) this.closest.push(cell);
  }
}

import type { Cell } from '../grid/cell.js';
import { type Hurriable, HURRY } from '../search/hurry.js';
import { hasUnitCosts } from '../search/query.js';
import type { Query, Solver, SolverState } from '../search/solver.js';
import { BreadthFirst } from './bfs.js';
import { BulkSearch, suitsBulk } from './bitboard/bulk-search.js';
import { BestFirst } from './support/best-first.js';

/** The default. It promises a shortest path, but not which one, nor the order of its steps. */
export const auto: Solver = {
  name: 'auto',
  summary: 'Picks the fastest method that guarantees a shortest path.',
  shortest: true,
  complete: true,
  weights: true,
  diagonals: true,
  begin(query) {
    if (!hasUnitCosts(query)) return new BestFirst(query, { cost: true, estimate: true });
    return suitsBulk(query) ? new Undecided(query) : new BreadthFirst(query);
  },
};

/** Works in bulk if only the result is wanted, and cell by cell for anyone who takes steps. */
class Undecided implements SolverState, Hurriable {
  readonly #query: Query;
  #chosen: SolverState | undefined;

  constructor(query: Query) {
    this.#query = query;
  }

  get #state(): SolverState {
    return (this.#chosen ??= new BreadthFirst(this.#query));
  }

  [HURRY](): void {
    this.#chosen ??= new BulkSearch(this.#query);
  }

  get status(): SolverState['status'] {
    return this.#chosen?.status ?? 'running';
  }

  get visited(): number {
    return this.#chosen?.visited ?? 0;
  }

  advance(budget: number): number {
    return this.#state.advance(budget);
  }

  lastStep(): ReturnType<SolverState['lastStep']> {
    return this.#state.lastStep();
  }

  path(): Iterable<Cell> {
    return this.#state.path();
  }
}

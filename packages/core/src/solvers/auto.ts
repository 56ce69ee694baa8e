import type { Cell } from '../grid/cell.js';
import { type Hurriable, HURRY } from '../search/hurry.js';
import type { Query, Solver, SolverState } from '../search/solver.js';
import { BulkSearch, suitsBulk } from './bitboard/bulk-search.js';
import { plainAuto } from './plain-auto.js';

/** The default. It promises a shortest path, but not which one, nor the order of its steps. */
export const auto: Solver = {
  ...plainAuto,
  begin: (query) => (suitsBulk(query) ? new Undecided(query) : plainAuto.begin(query)),
};

/** Works in bulk if only the result is wanted, and cell by cell for anyone who takes steps. */
class Undecided implements SolverState, Hurriable {
  readonly #query: Query;
  #chosen: SolverState | undefined;

  constructor(query: Query) {
    this.#query = query;
  }

  get #state(): SolverState {
    return (this.#chosen ??= plainAuto.begin(this.#query));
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

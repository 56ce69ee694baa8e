import { BulkSearch } from '../engines/bitboard/bulk-search.js';
import { bytesUnlessUnitCosts } from '../engines/weighted/best-first.js';
import type { Query, Solver, SolverState } from '../search/solver.js';
import type { Cell } from '../topology/cell.js';
import { lightAuto } from './light-auto.js';

/** The default. It promises a shortest path, but not which one, nor the order of its steps. */
export const auto: Solver = {
  ...lightAuto,
  bytesPerCell: /* @__PURE__ */ bytesUnlessUnitCosts(1.45),
  begin: (query) => (BulkSearch.takes(query) ? new DeferredChoice(query) : lightAuto.begin(query)),
};

/** Works in bulk if only the result is wanted, and cell by cell for anyone who takes steps. */
class DeferredChoice implements SolverState {
  readonly #query: Query;
  #chosen: SolverState | undefined;

  constructor(query: Query) {
    this.#query = query;
  }

  get #state(): SolverState {
    return (this.#chosen ??= lightAuto.begin(this.#query));
  }

  skipSteps(): void {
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

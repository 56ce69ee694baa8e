import { type Grid, storageOf } from '../grid/grid.js';
import { checkRequest, type SolveOptions } from '../search/query.js';
import type { SolveResult } from '../search/result.js';
import { Search } from '../search/search.js';
import { beginSearch } from './solve.js';

/**
 * Answers query after query on one grid with the same working memory, so that a short query costs
 * what it visits and not the size of the grid. An edit to the grid makes the next query start afresh.
 */
export class Searcher {
  readonly grid: Grid;
  readonly #scratch = new Map<object, unknown>();
  #revision: number;
  #latest: Search | undefined;

  constructor(grid: Grid) {
    this.#revision = storageOf(grid).revision;
    this.grid = grid;
  }

  /** Cancels this searcher's previous search, if that is unfinished. */
  search(options: SolveOptions): Search {
    this.#latest?.cancel();
    const { revision } = this.grid;
    if (revision !== this.#revision) this.#scratch.clear();
    this.#revision = revision;
    return (this.#latest = beginSearch(checkRequest(this.grid, options, this.#reuse)));
  }

  solve(options: SolveOptions): SolveResult {
    return this.search(options).finish();
  }

  readonly #reuse = <Scratch>(create: (grid: Grid) => Scratch): Scratch => {
    if (!this.#scratch.has(create)) this.#scratch.set(create, create(this.grid));
    return this.#scratch.get(create) as Scratch;
  };
}

import type { Grid } from '../grid/grid.js';
import { type MovementRules, readRules, spaceUnder } from '../rules/table.js';
import { assertNotAborted, type Limits, maxCostOf } from '../search/limits.js';
import { Defaults } from '../search/defaults.js';
import { expectManyQueries } from '../search/forecast.js';
import { Problem } from '../search/problem.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';
import { areConnected } from './connected.js';
import {
  checkQueryOptions,
  checkRequest,
  METHOD,
  type Request,
  ROUTE,
  type SolveOptions,
} from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import { Scratch } from '../search/scratch.js';
import type { Search } from '../search/search.js';
import { auto } from './auto.js';
import { answer } from './begin.js';
import { beginSearch } from './solve.js';

/**
 * Answers query after query on one grid with the same working memory, so that a short query costs
 * what it visits and not the size of the grid. After an edit it updates the cells that changed.
 */
export class Searcher {
  readonly grid: Grid;
  readonly #kept: { readonly scratch: Scratch };
  readonly #defaults: Defaults;
  #latest: Search | undefined;
  #queries = 0;

  /** `defaults` hold for each query that does not set them itself. They are copied now. */
  constructor(grid: Grid, defaults: Partial<SolveOptions> = {}) {
    this.#defaults = new Defaults('a Searcher', grid, defaults);
    this.grid = grid;
    this.#kept = { scratch: new Scratch(grid) };
  }

  /** If this searcher's previous search is unfinished, that one throws `cancelled` from now on. */
  search(options: Partial<SolveOptions>): Search {
    return (this.#latest = beginSearch(this.#request(options)));
  }

  solve(options: Partial<SolveOptions>): SolveResult {
    return answer(this.#request(options), auto);
  }

  /**
   * Whether a path leads from one cell to another. After the first call it only follows the edits,
   * except under `blocked`, `oneWay`, `portals`, `via` or `maxCost`, where it searches.
   */
  connected(from: Cell, to: Cell, options: MovementRules & Limits = {}): boolean {
    const { grid } = this;
    const { scratch } = this.#kept;
    checkQueryOptions('connected', grid, options, { ...ROUTE, ...METHOD });
    const [start, goal] = [checkedIndexOf(grid, from, 'start'), checkedIndexOf(grid, to, 'goal')];
    const all = this.#defaults.under(options);
    const rules = readRules(grid, all);
    assertNotAborted(all.signal);
    if (!grid.isOpen(from) || !grid.isOpen(to)) return false;
    scratch.followEdits();
    const known =
      maxCostOf(all) < Infinity ? undefined : areConnected(grid, scratch, rules, start, goal);
    if (known !== undefined) return known;
    if (!spaceUnder(grid, rules).fits(start)) return false;
    const question = { grid, starts: [from], goals: [to], rules, maxCost: maxCostOf(all) };
    // An unfinished search may be using the scratch.
    const problem = new Problem({
      ...question,
      scratch: this.#latest?.hasNext() ? undefined : scratch,
    });
    return answer({ problem }, auto).status === 'found';
  }

  #request(options: Partial<SolveOptions>): Request {
    this.#latest?.interrupt(
      'a later query took over its Searcher: a Planner keeps many searches waiting',
    );
    this.#latest = undefined;
    const { scratch } = this.#kept;
    scratch.followEdits();
    // A second query promises many more.
    if (++this.#queries === 2) expectManyQueries(scratch);
    return checkRequest('a Searcher', this.grid, this.#defaults.under(options), this.#kept);
  }
}

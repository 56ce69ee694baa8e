import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import type { Grid } from '../grid/grid.js';
import { type MovementRules, readRules, spaceUnder } from '../rules/table.js';
import { assertNotAborted, type Limits, maxCostOf } from '../search/limits.js';
import { createProfile } from '../search/forecast.js';
import { Problem } from '../search/problem.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';
import { areConnected } from './connected.js';
import {
  checkQueryOptions,
  checkRequest,
  METHOD,
  type Request,
  ROUTE,
  SOLVE,
  type SolveOptions,
} from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import { Scratch } from '../search/scratch.js';
import type { Search } from '../search/search.js';
import { auto } from './auto.js';
import { answer } from './begin.js';
import { beginSearch } from './solve.js';

/** A second query promises many more, so from then on tables of so many nanoseconds count as paid for. */
const HEAD_START = 3e6;

/**
 * Answers query after query on one grid with the same working memory, so that a short query costs
 * what it visits and not the size of the grid. After an edit it updates the cells that changed.
 */
export class Searcher {
  readonly grid: Grid;
  readonly #kept: { readonly scratch: Scratch };
  readonly #defaults: [name: string, value: unknown][];
  #latest: Search | undefined;
  #queries = 0;

  /** `defaults` hold for each query that does not set them itself. They are copied now. */
  constructor(grid: Grid, defaults: Partial<SolveOptions> = {}) {
    checkQueryOptions('a Searcher', grid, defaults, SOLVE);
    this.grid = grid;
    this.#kept = { scratch: new Scratch(grid) };
    this.#defaults = (Object.keys(SOLVE) as (keyof SolveOptions)[])
      .filter((name) => defaults[name] !== undefined)
      .map((name) => [
        name,
        name === 'solver' || name === 'signal' ? defaults[name] : copyOf(defaults[name]),
      ]);
    readRules(grid, Object.fromEntries(this.#defaults));
  }

  /** Cancels this searcher's previous search, if that is unfinished. */
  search(options: Partial<SolveOptions>): Search {
    return (this.#latest = beginSearch(this.#request(options)));
  }

  solve(options: Partial<SolveOptions>): SolveResult {
    return answer(this.#request(options), auto);
  }

  /**
   * Whether a path leads from one cell to another. After the first call it takes constant time until the grid is
   * edited, except under `blocked`, `oneWay`, `portals`, `via` or `maxCost`, where it searches.
   */
  connected(from: Cell, to: Cell, options: MovementRules & Limits = {}): boolean {
    const { grid } = this;
    const { scratch } = this.#kept;
    checkQueryOptions('connected', grid, options, { ...ROUTE, ...METHOD });
    const [start, goal] = [checkedIndexOf(grid, from, 'start'), checkedIndexOf(grid, to, 'goal')];
    const all = this.#withDefaults(options);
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
    this.#latest?.cancel();
    this.#latest = undefined;
    const { scratch } = this.#kept;
    scratch.followEdits();
    if (++this.#queries === 2) scratch.reuse(createProfile).credit += HEAD_START;
    return checkRequest('a Searcher', this.grid, this.#withDefaults(options), this.#kept);
  }

  #withDefaults(options: Partial<SolveOptions>): SolveOptions {
    if (this.#defaults.length === 0) return options as SolveOptions;
    checkArgument('options', options, is.object);
    const given = options as Record<string, unknown>;
    const all = { ...given };
    // An instance of a class may have its options as getters, which spreading leaves out.
    if (Object.getPrototypeOf(given) !== Object.prototype)
      for (const name in SOLVE) all[name] = given[name];
    for (const [name, value] of this.#defaults) all[name] ??= value;
    return all as unknown as SolveOptions;
  }
}

/** A copy of a cell, or of a list or a record of them. A cell may be the caller's own object, of which only the place is kept. */
function copyOf(value: unknown, depth = 2): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('row' in value && 'col' in value) return { row: value.row, col: value.col };
  if (depth === 0) return value;
  const copy = (part: unknown): unknown => copyOf(part, depth - 1);
  return Symbol.iterator in value
    ? Array.from(value as Iterable<unknown>, copy)
    : Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part)]));
}

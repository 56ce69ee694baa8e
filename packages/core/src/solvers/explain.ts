import { cannotHonour } from '../errors/options.js';
import type { Grid } from '../grid/grid.js';
import type { Answering } from '../search/attempts.js';
import type { Entry, Explainable } from '../search/explainable.js';
import { checkRequest, type Request, type SolveOptions } from '../search/request.js';
import { Search } from '../search/search.js';
import { type Cell, cellAt, checkedIndexOf } from '../topology/cell.js';
import type { Direction } from '../topology/square.js';
import { auto } from './auto.js';
import { beginRequest } from './begin.js';

/** The best way that a search has found to a cell so far. */
export interface SearchNode {
  readonly cell: Cell;
  /** Null where the search began. */
  readonly parent: Cell | null;
  /** The cost of that way, which textbooks call g. */
  readonly cost: number;
  /** The estimate of the rest, h, if the solver makes one. */
  readonly estimate?: number;
  /** Where the unit faces, if turns cost something. */
  readonly heading?: Direction;
  /** The way began at a goal, as half of those of `bidirectional` do. */
  readonly fromGoal?: boolean;
}

/** A search whose tree and frontier can be read between steps. */
export class ExplainedSearch extends Search {
  readonly #request: Request;
  readonly #state: Explainable;
  /** Costs that were added up along parents. 0 stands for not yet known. */
  #costs: Float64Array | undefined;

  /** @internal */
  constructor(request: Request, solver: string, state: Answering) {
    super(request, solver, state);
    this.#request = request;
    this.#state = state;
  }

  /** Why a wall follower or `tremaux` made its last move, as a clause that can follow "because". */
  get reason(): string | undefined {
    return this.#state.reason;
  }

  /** Undefined for a cell that has not been reached. */
  nodeAt(cell: Cell): SearchNode | undefined {
    this.#request.assertLive?.();
    const entry = this.#state.entryOf?.(checkedIndexOf(this.#request.problem.grid, cell));
    return entry && this.#nodeOf(entry);
  }

  /** The solver's queue, heap or stack, with the next to leave first. Read it before the next step. */
  *frontier(): IterableIterator<SearchNode> {
    this.#request.assertLive?.();
    for (const entry of this.#state.waiting?.() ?? []) yield this.#nodeOf(entry);
  }

  #nodeOf({ cell, parent, cost, ...rest }: Entry): SearchNode {
    const { grid } = this.#request.problem;
    return {
      cell: cellAt(grid, cell),
      parent: parent < 0 ? null : cellAt(grid, parent),
      cost: cost ?? (parent < 0 ? 0 : this.#costOf(parent) + this.#length(parent, cell)),
      ...rest,
    };
  }

  /** A visited cell keeps its parent, so no sum is made twice. */
  #costOf(cell: number): number {
    const { rows, cols } = this.#request.problem.grid;
    const costs = (this.#costs ??= new Float64Array(rows * cols));
    const way = [];
    for (
      let at = cell;
      at >= 0;
      at = costs[at] > 0 ? -1 : (this.#state.entryOf?.(at)?.parent ?? -1)
    )
      way.push(at);
    for (let at = way.length - 2; at >= 0; at--)
      costs[way[at]] = costs[way[at + 1]] + this.#length(way[at + 1], way[at]);
    return costs[cell];
  }

  #length(from: number, to: number): number {
    const { grid, diagonal } = this.#request.problem;
    const [a, b] = [cellAt(grid, from), cellAt(grid, to)];
    return diagonal && a.row !== b.row && a.col !== b.col ? Math.SQRT2 : 1;
  }
}

/** `search`, for a program that shows why each step is taken. */
export function explain(grid: Grid, options: Omit<SolveOptions, 'nearest'>): ExplainedSearch {
  const request = checkRequest('explain', grid, options, { purpose: 'explain' });
  const { solver = auto } = request;
  if (request.nearestTo) throw cannotHonour('explain', 'nearest', 'use search');
  return new ExplainedSearch(request, solver.name, beginRequest(request, solver));
}

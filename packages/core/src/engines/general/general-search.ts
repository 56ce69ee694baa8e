import { BestFirst, waitingIn } from '../../algorithms/best-first.js';
import { BreadthFirst } from '../../algorithms/breadth-first.js';
import type { GraphSearch, Task } from '../../algorithms/graph-search.js';
import { SearchTree, statesIn } from '../../algorithms/search-tree.js';
import type { CostTree, EngineState } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import { tracePath } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { type GridSpace, reversed, statesAt } from '../../space/grid-space.js';
import { cellAt, indexOf } from '../../topology/cell.js';
import { type Direction, DIRECTIONS } from '../../topology/square.js';

/** What decides the order of visits: the moves so far, their cost, that plus an estimate, or the estimate alone. */
export type Order = 'moves' | 'cost' | 'total' | 'estimate';

/** A part of a problem, to search in its place. */
export interface Leg extends Partial<Pick<Task, 'starts' | 'isGoal'>> {
  readonly goals?: readonly number[];
}

/** The plain algorithms on a problem's own space. It takes any shape and any rule, and leaves `via` to `Tour`. */
export class GeneralSearch implements EngineState, CostTree {
  readonly search: BreadthFirst | BestFirst;
  readonly estimate: ((state: number) => number) | undefined;
  readonly #problem: Problem;
  readonly #space: GridSpace;

  constructor(problem: Problem, order: Order, leg: Leg = {}) {
    const { grid, maxCost } = (this.#problem = problem);
    const space = (this.#space = problem.has('flowField')
      ? reversed(problem.space)
      : problem.space);
    const { facingBits } = space;
    const goals = leg.goals ?? problem.goals.map((goal) => indexOf(grid, goal));
    const task: Task = {
      space,
      maxCost,
      starts: problem.has('barredGoals') ? [] : (leg.starts ?? startsOf(problem)),
      isGoal: leg.isGoal ?? isAmong(goals, facingBits),
    };
    if (order === 'total' || order === 'estimate') {
      const estimate = problem.estimateTo(goals);
      this.estimate = facingBits > 0 ? (state) => estimate(state >> facingBits) : estimate;
    }
    const isField = problem.has('distanceField') || problem.has('flowField');
    this.search =
      order === 'moves'
        ? new BreadthFirst(
            task,
            new SearchTree(space, { costs: isField || problem.has('explain') }),
          )
        : new BestFirst(task, {
            estimate: this.estimate,
            isGreedy: order === 'estimate',
            countsMoves: problem.has('freeGround'),
          });
  }

  get status(): GraphSearch['status'] {
    return this.search.status;
  }

  get visited(): number {
    return this.search.visited;
  }

  get cost(): number | undefined {
    return this.#space.undo ? undefined : this.search.cost;
  }

  advance(budget: number): number {
    return this.search.advance(budget);
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    const { current } = this.search;
    const cell = cellAt(this.#problem.grid, this.#cellOf(current));
    return { action: 'visit', cell, ...this.#facing(current) };
  }

  path(): CompactPath {
    return tracePath(this.#space.topology, this.search.tree, this.search.current, this.#cellOf);
  }

  entryOf(cell: number): Entry | undefined {
    const state = this.#cheapestAt(cell);
    return this.search.tree.nodeOf(state) ? this.#entryAt(state) : undefined;
  }

  *waiting(): Iterable<Entry> {
    const { search } = this;
    for (const state of search instanceof BestFirst ? waitingIn(search) : search.queue)
      yield this.#entryAt(state);
  }

  costTree(): CostTree {
    return this;
  }

  costOf(cell: number): number {
    return this.search.tree.costOf(this.#cheapestAt(cell));
  }

  parentOf(cell: number): number {
    return this.#cellOf(this.search.tree.parentOf(this.#cheapestAt(cell)));
  }

  pathTo(cell: number): CompactPath {
    return tracePath(this.#space.topology, this.search.tree, this.#cheapestAt(cell), this.#cellOf);
  }

  *cells(): Iterable<number> {
    let last = -1;
    for (const state of statesIn(this.search.tree))
      if (this.#cellOf(state) !== last) yield (last = this.#cellOf(state));
  }

  readonly #cellOf = (state: number): number => state >> this.#space.facingBits;

  #cheapestAt(cell: number): number {
    if (this.#space.facingBits === 0) return cell;
    const { tree } = this.search;
    return statesAt(this.#space, cell).reduce((a, b) => (tree.costOf(b) < tree.costOf(a) ? b : a));
  }

  #entryAt(state: number): Entry {
    const { tree } = this.search;
    return {
      cell: this.#cellOf(state),
      parent: this.#cellOf(tree.parentOf(state)),
      cost: tree.costOf(state),
      ...(this.estimate && { estimate: this.estimate(state) }),
      ...this.#facing(state),
    };
  }

  #facing(state: number): { heading: Direction } | undefined {
    const mask = (1 << this.#space.facingBits) - 1;
    return mask > 0 ? { heading: DIRECTIONS[state & mask] } : undefined;
  }
}

export function startsOf({ grid, starts, space }: Problem): [state: number, cost: number][] {
  const states: [number, number][] = [];
  for (const start of starts)
    for (const state of space.startsAt(indexOf(grid, start))) states.push([state, 0]);
  return states;
}

function isAmong(goals: readonly number[], facingBits: number): Task['isGoal'] {
  const [only, all] = [goals[0], goals.length > 1 ? new Set(goals) : undefined];
  if (goals.length === 0) return undefined;
  return (state) => (all ? all.has(state >> facingBits) : state >> facingBits === only);
}

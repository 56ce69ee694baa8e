import { MinHeap } from '../collections/min-heap.js';
import { MazeError } from '../errors/maze-error.js';
import type { Grid } from '../grid/grid.js';
import { whileUnchanged } from '../grid/watch.js';
import { LastingQuestion } from '../search/lasting-question.js';
import type { CostTree } from '../search/engine.js';
import type { Problem } from '../search/problem.js';
import type { RouteOptions } from '../search/request.js';
import type { Route } from '../search/result.js';
import type { GridSpace } from '../space/grid-space.js';
import { indexOf } from '../topology/cell.js';
import { firstHeading } from '../topology/square.js';
import { CostField } from './cost-field.js';
import { checkListing, routeOf, WHILE_LISTING } from './routes.js';

/** Costs closer than this share of themselves differ only by rounding. */
const ROUNDING = 1e-11;

/** Every cheapest path. After one search of the grid, each takes time in proportion to its length. */
export function shortestPaths(grid: Grid, options: RouteOptions): IterableIterator<Route> {
  const graph = new CheapestMoves(checkListing('shortestPaths', grid, options));
  return whileUnchanged(grid, WHILE_LISTING, list(graph));
}

/** How many cheapest paths there are, without listing them. */
export function countShortestPaths(grid: Grid, options: RouteOptions): bigint {
  const graph = new CheapestMoves(checkListing('countShortestPaths', grid, options));
  // From the goals backwards, dearest first, each cell hands its count to the cells before it.
  const counts = new Map<number, bigint>();
  const waiting = new MinHeap();
  const add = (cell: number, count: bigint): void => {
    const known = counts.get(cell);
    if (known === undefined) waiting.push(cell, -graph.costOf(cell));
    counts.set(cell, (known ?? 0n) + count);
  };
  for (const goal of graph.goals) add(goal, 1n);
  let total = 0n;
  while (waiting.size > 0) {
    const cell = waiting.pop();
    const count = counts.get(cell) ?? 0n;
    counts.delete(cell);
    if (graph.costOf(cell) === 0) total += count;
    for (let back = graph.backFrom(cell); back !== 0; back &= back - 1) {
      add(graph.space.topology.next(cell, firstHeading(back)), count);
    }
  }
  return total;
}

/** Depth first from each goal. Every way back ends at a start, so no branch is tried in vain. */
function* list(graph: CheapestMoves): IterableIterator<Route> {
  for (const goal of graph.goals) {
    // For each move of the path, last first: the ways back not yet done with. The lowest is in use.
    const choices: number[] = [];
    let cell = goal;
    do {
      while (graph.costOf(cell) > 0) {
        const back = graph.backFrom(cell);
        choices.push(back);
        cell = graph.space.topology.next(cell, firstHeading(back));
      }
      yield routeOf(
        graph.space,
        cell,
        goal,
        Uint8Array.from(choices, (back) => firstHeading(back) ^ 2).reverse(),
      );
      for (let back = choices.pop(); back !== undefined; back = choices.pop()) {
        cell = graph.space.topology.next(cell, firstHeading(back) ^ 2);
        const others = back & (back - 1);
        if (others === 0) continue;
        choices.push(others);
        cell = graph.space.topology.next(cell, firstHeading(others));
        break;
      }
    } while (choices.length > 0);
  }
}

/** The shortest-path DAG: the moves that lie on some cheapest path from a start. */
class CheapestMoves {
  /** The goals that tie for cheapest. */
  readonly goals: readonly number[];
  readonly space: GridSpace;
  readonly #tree: CostTree;

  constructor(problem: Problem) {
    if (problem.has('freeGround')) {
      throw new MazeError(
        'unsupported',
        'cheapest paths cannot be listed or counted with a weight of 0',
      );
    }
    this.space = problem.space;
    const { question } = problem.with({ goals: [], purpose: 'distanceField' });
    this.#tree = new CostField(new LastingQuestion(question)).tree;
    const goals = problem.goals
      .map((goal) => indexOf(problem.grid, goal))
      .filter((goal) => this.costOf(goal) < Infinity);
    const least = goals.reduce((cost, goal) => Math.min(cost, this.costOf(goal)), Infinity);
    this.goals = goals.filter((goal) => this.costOf(goal) <= least * (1 + ROUNDING));
  }

  costOf(cell: number): number {
    return this.#tree.costOf(cell);
  }

  /** One bit for each heading toward a cell that comes just before this one on a cheapest path. */
  backFrom(cell: number): number {
    const cost = this.costOf(cell);
    let back = 0;
    for (let open = this.space.exitsOf(cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const before = this.costOf(this.space.topology.next(cell, heading));
      const isTight = before + this.space.costs.into(cell, heading) <= cost * (1 + ROUNDING);
      if (isTight && before < cost) back |= 1 << heading;
    }
    if (back !== 0 || cost === 0) return back;
    throw new MazeError('unsupported', 'the weights differ too much in size to tell costs apart');
  }
}

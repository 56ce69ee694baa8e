import { BreadthFirst } from '../algorithms/breadth-first.js';
import { spaceUnder } from '../rules/table.js';
import { reversed } from '../space/grid-space.js';
import { type Cell, indexOf, manhattanDistance } from '../topology/cell.js';
import type { Problem } from './problem.js';

export type End = 'starts' | 'goals';

/** Past so many cells, a pocket is left for the search itself to find out. */
export const LARGEST_POCKET = 1024;
const MOST_ENDS = 32;
/** A smaller grid is soon searched whole, and its steps are then the textbook's. */
const FEWEST_CELLS = 1024;
/** A search that is not held up ends within about so many visits, and is spared the first look. */
const PATIENCE = { fixed: 32, aMove: 6 };

/** A flood from one end's cells, or from others in their place. It ends `unreachable` if they are walled in. */
export function floodFrom(
  problem: Problem,
  end: End,
  cells: readonly Cell[] = problem[end],
): BreadthFirst {
  const { grid, rules } = problem;
  const space = rules.turnCost
    ? spaceUnder(grid, { ...rules, turnCost: undefined })
    : problem.space;
  const others = new Set(
    problem[end === 'goals' ? 'starts' : 'goals'].map((it) => indexOf(grid, it)),
  );
  return new BreadthFirst({
    space: end === 'goals' ? reversed(space) : space,
    starts: cells.map((cell) => [indexOf(grid, cell), 0]),
    isGoal: (cell) => others.has(cell),
  });
}

/**
 * Keeps a search from visiting the whole map for an end that is walled in. Each time that its visits
 * quadruple, a flood from that end may double, so the flood's share of the work dwindles.
 */
export class SealedEndCheck {
  /** The count of visits at which to look next. */
  due: number;
  readonly #problem: Problem;
  readonly #floods: Partial<Record<End, BreadthFirst>> = {};

  constructor(problem: Problem) {
    this.#problem = problem;
    const { grid, starts, goals } = problem;
    const hasFewEnds = goals.length > 0 && starts.length + goals.length <= MOST_ENDS;
    const isChecked =
      hasFewEnds && grid.rows * grid.cols >= FEWEST_CELLS && !problem.has('explain');
    this.due = isChecked
      ? PATIENCE.fixed + PATIENCE.aMove * manhattanDistance(starts[0], goals[0])
      : Infinity;
  }

  isWalledIn(end: End, visited: number): boolean {
    const flood = (this.#floods[end] ??= floodFrom(this.#problem, end));
    flood.advance(Math.min(LARGEST_POCKET, Math.ceil(4 * Math.sqrt(visited))) - flood.visited);
    this.due =
      flood.status === 'running' && flood.visited < LARGEST_POCKET ? 4 * visited : Infinity;
    return flood.status === 'unreachable';
  }
}

import { doorwaysApartFrom } from '../grid/border.js';
import { type Cell, checkedIndexOf } from '../grid/cell.js';
import type { Grid } from '../grid/grid.js';
import type { Maze } from '../grid/maze.js';
import type { MoveOptions } from '../grid/moves.js';
import type { Path } from '../search/path.js';
import { checkQuery, type RouteOptions } from '../search/query.js';
import type { Query } from '../search/solver.js';
import { BestFirst } from '../solvers/support/best-first.js';

/** The cost from the nearest start to every cell, as the grid was when it was measured. */
export interface DistanceField {
  /** Infinity for a wall and for a cell that cannot be reached. */
  at(cell: Cell): number;
  pathTo(cell: Cell): Path | null;
  /** A reachable cell that no other is farther than. */
  readonly farthest: Cell;
}

export interface ExitDistance {
  /** The cells that the opening spans. */
  readonly cells: readonly Cell[];
  /** The cost of reaching the nearest of them, or null if none can be reached. */
  readonly cost: number | null;
}

/** O(n log n) at worst; nine bytes a cell. */
export function distanceField(grid: Grid, options: Omit<RouteOptions, 'goal'>): DistanceField {
  const flood = floodCosts(checkQuery(grid, { ...options, goal: [] }));
  const at = (cell: Cell): number => flood.costOf(checkedIndexOf(grid, cell));
  return {
    at,
    pathTo: (cell) => (at(cell) === Infinity ? null : flood.pathTo(checkedIndexOf(grid, cell))),
    farthest: flood.lastStep().cell,
  };
}

/** Each opening in the border, but for those that a start stands in, with its distance. */
export function exitDistances(
  maze: Omit<Maze, 'goals'>,
  options: MoveOptions = {},
): ExitDistance[] {
  const field = distanceField(maze.grid, { ...options, start: maze.starts });
  return doorwaysApartFrom(maze, maze.starts).map((cells) => {
    const cost = cells.reduce((least, cell) => Math.min(least, field.at(cell)), Infinity);
    return { cells, cost: cost === Infinity ? null : cost };
  });
}

/** Dijkstra's algorithm over all that the starts reach, whatever the goals. */
export function floodCosts(query: Query): BestFirst {
  const flood = new BestFirst({ ...query, goals: [] }, { cost: true, estimate: false });
  while (flood.status === 'running') flood.advance(2 ** 20);
  return flood;
}

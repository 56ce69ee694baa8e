import { BestFirst } from '../engines/weighted/best-first.js';
import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import { doorways } from '../grid/border.js';
import { checkMaze } from '../grid/checks.js';
import type { Grid } from '../grid/grid.js';
import type { Maze } from '../grid/maze.js';
import { watchGrid } from '../grid/watch.js';
import type { Path } from '../search/path.js';
import { checkQuery, type RouteOptions } from '../search/query.js';
import type { Query } from '../search/solver.js';
import { checkMoveOptions, type MoveOptions } from '../space/move-options.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';

/** The cost from the nearest start to every cell. It throws `grid-changed` once the grid is edited. */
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
  checkArgument('options', options, ['{ start }', is.object[1]]);
  const flood = floodCosts(checkQuery(grid, { ...options, goal: [] }));
  const assertUnchanged = watchGrid(grid, 'after its distances were measured: measure them again');
  const at = (cell: Cell): number => {
    assertUnchanged();
    return flood.costOf(checkedIndexOf(grid, cell));
  };
  return {
    at,
    pathTo: (cell) => (at(cell) === Infinity ? null : flood.pathTo(checkedIndexOf(grid, cell))),
    get farthest() {
      assertUnchanged();
      return flood.lastStep().cell;
    },
  };
}

/** Each opening in the border, but for those that a start stands in, with its distance. */
export function exitDistances(
  maze: Omit<Maze, 'goals'>,
  options: MoveOptions = {},
): ExitDistance[] {
  checkMaze(maze, ['starts']);
  const field = distanceField(maze.grid, {
    start: maze.starts,
    diagonal: checkMoveOptions(options),
  });
  return doorways(maze, maze.starts).map((cells) => {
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

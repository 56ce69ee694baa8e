// What the lists of paths share.
import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import type { Grid } from '../grid/grid.js';
import { diagonal } from '../rules/diagonal.js';
import { CompactPath } from '../paths/path.js';
import type { Problem } from '../search/problem.js';
import { checkQueryOptions, ENDS, readProblem, type RouteOptions } from '../search/request.js';
import type { Route } from '../search/result.js';
import type { GridSpace } from '../space/grid-space.js';
import { cellAt } from '../topology/cell.js';

export const WHILE_LISTING = 'while its paths were being listed';

/** A list takes the ends and `diagonal`, and no other rule. */
export function checkListing(who: string, grid: Grid, options: RouteOptions): Problem {
  checkArgument('options', options, ['{ start, goal }', is.object[1]]);
  checkQueryOptions(who, grid, options, { ...ENDS, ...diagonal.options });
  return readProblem(grid, options, options);
}

/** A path between two cell numbers, with its measures. */
export function routeOf(
  { grid, topology, costs }: GridSpace,
  start: number,
  end: number,
  headings: Uint8Array,
): Route {
  const path = new CompactPath(topology, cellAt(grid, start), cellAt(grid, end), headings);
  return { moves: headings.length, cost: path.costWith(costs), path };
}

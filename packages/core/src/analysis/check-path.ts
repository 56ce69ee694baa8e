import { type Cell, contains, describeCell, indexOf, isCell, sameCell } from '../grid/cell.js';
import { headingBetween } from '../grid/directions.js';
import type { Grid } from '../grid/grid.js';
import { checkDiagonal, Moves } from '../grid/moves.js';
import { checkEnds, type RouteOptions } from '../search/query.js';

export type PathCheck =
  | { readonly valid: true; readonly moves: number; readonly cost: number }
  | {
      readonly valid: false;
      /** The position in the path of the first cell at fault, from 0. */
      readonly index: number;
      readonly reason: string;
    };

/** Walks a path from anywhere and says whether it is legal. Its ends count only if they are given. */
export function checkPath(
  grid: Grid,
  path: Iterable<Cell>,
  options: Partial<RouteOptions> = {},
): PathCheck {
  const moves = new Moves(grid, checkDiagonal(options));
  const starts = options.start && checkEnds(grid, options.start, 'start');
  const goals = options.goal && checkEnds(grid, options.goal, 'goal');
  const lacks = (ends: Cell[] | undefined, cell: Cell): boolean =>
    !!ends && !ends.some((end) => sameCell(end, cell));
  let last: Cell | undefined;
  let index = -1;
  let cost = 0;
  const fault = (reason: string): PathCheck => ({ valid: false, index, reason });

  for (const cell of path) {
    index++;
    if (!isCell(cell)) return fault('this is not a { row, col } of whole numbers');
    if (!contains(grid, cell)) return fault(`${describeCell(cell)} is off the grid`);
    if (!grid.isOpen(cell)) return fault(`${describeCell(cell)} is a wall`);
    if (last) {
      const heading = headingBetween(last, cell);
      if (heading < 0 || !(moves.from(indexOf(grid, last)) & (1 << heading))) {
        return fault(`no move leads from ${describeCell(last)} to ${describeCell(cell)}`);
      }
      cost += moves.costInto(indexOf(grid, cell), heading);
    } else if (lacks(starts, cell)) {
      return fault(`${describeCell(cell)} is not a start`);
    }
    last = cell;
  }
  if (!last) return { valid: false, index: 0, reason: 'the path has no cells' };
  return lacks(goals, last)
    ? fault(`${describeCell(last)} is not a goal`)
    : { valid: true, moves: index, cost };
}

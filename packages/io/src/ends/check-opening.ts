import { Grid, MazeError, type Opening } from '@mazeworks/core';
import { describeCell, neighbor, SIDES } from '@mazeworks/core/internal';
import { checkedIndexOf } from '@mazeworks/core/internal/checks';

/** A copy of an opening that is on an open cell and faces off the grid, or faces a solid cell. */
export function checkOpening(grid: Grid, opening: Opening): Opening {
  checkedIndexOf(grid, opening);
  const { row, col, side } = opening;
  const heading = SIDES.indexOf(side);
  if (heading >= 0 && grid.isOpen(opening) && !grid.isOpen(neighbor(opening, heading)))
    return { row, col, side };
  throw new MazeError(
    'invalid-cell',
    `the opening at ${describeCell(opening)} is not in an outer wall`,
  );
}

import { type Cell, MazeError } from '@mazeworks/core';
import { contestEnds, type Size } from '@mazeworks/core/internal';
import { cellList, checkedIndexOf, checkOptions, is } from '@mazeworks/core/internal/checks';

export interface Ends {
  /** Defaults to the bottom left. The mouse faces north there. */
  readonly start?: Cell | readonly Cell[];
  /** Defaults to the centre, which is two by two, or one cell across where a side is odd. */
  readonly goal?: Cell | readonly Cell[];
}

export interface Course {
  readonly start: Cell;
  readonly goals: readonly Cell[];
}

export function checkEnds(who: string, ends: Ends): void {
  checkOptions(who, ends, { start: is.anything, goal: is.anything });
}

export function courseOf(size: Size, { start, goal }: Ends): Course {
  const checked = (cells: Cell | readonly Cell[], role: 'start' | 'goal'): Cell[] =>
    cellList(cells).map((cell) => {
      checkedIndexOf(size, cell, role);
      return { row: cell.row, col: cell.col };
    });
  const usual = contestEnds(size);
  const starts = checked(start ?? usual.start, 'start');
  if (starts.length !== 1)
    throw new MazeError('invalid-start', `a mouse has one start, not ${starts.length}`);
  return { start: starts[0], goals: checked(goal ?? usual.goals, 'goal') };
}

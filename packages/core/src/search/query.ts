import { MazeError } from '../errors.js';
import { type Cell, cellList, checkedIndexOf, describeCell } from '../grid/cell.js';
import { Bit } from '../grid/directions.js';
import { type Grid, storageOf } from '../grid/grid.js';
import type { Query, Solver } from './solver.js';

export interface SolveOptions {
  /** With several starts, the path leaves from whichever serves best. */
  readonly start: Cell | readonly Cell[];
  /** With several goals, any one ends the search. With none, it explores all it can reach. */
  readonly goal: Cell | readonly Cell[];
  /** Defaults to `auto`. */
  readonly solver?: Solver;
}

export function checkQuery(grid: Grid, { start, goal }: SolveOptions): Query {
  const starts = checkEnds(grid, start, 'start');
  if (starts.length === 0) throw new MazeError('invalid-start', 'a search needs a start');
  return { grid, starts, goals: checkEnds(grid, goal, 'goal') };
}

/** Copies of the ends, each once, all of them open cells. */
export function checkEnds(
  grid: Grid,
  ends: Cell | readonly Cell[],
  role: 'start' | 'goal',
): Cell[] {
  const { cells } = storageOf(grid);
  const distinct = new Map<number, Cell>();
  for (const end of cellList(ends)) {
    const index = checkedIndexOf(grid, end, role);
    if (cells[index] & Bit.Solid) {
      throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(end)} is on a wall`);
    }
    distinct.set(index, { row: end.row, col: end.col });
  }
  return [...distinct.values()];
}

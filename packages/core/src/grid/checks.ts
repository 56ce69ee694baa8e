// Checks on the mazes and ends that callers pass in.
import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import {
  type Cell,
  cellAt,
  cellList,
  checkedIndexOf,
  describeCell,
  type Size,
} from '../topology/cell.js';
import { SIDES } from '../topology/square.js';
import { anyStorageOf, Grid } from './grid.js';
import type { GridWithEnds } from './maze.js';
import { type GridStorage, isOpenAt } from './storage.js';

const BOTH_ENDS: readonly ('starts' | 'goals')[] = ['starts', 'goals'];
const SIDE = /* @__PURE__ */ is.oneOf(SIDES);

/** Refuses anything but a grid with the lists of `ends` on it. An end may still be a wall. */
export function checkMaze(maze: Partial<GridWithEnds>, ends = BOTH_ENDS): void {
  checkArgument('maze', maze, [
    '{ grid, starts, goals }',
    (value) => is.object[1](value) && !(value instanceof Grid),
  ]);
  checkEndsAndOpenings(anyStorageOf(maze.grid as Grid), maze, ends);
}

export function checkEndsAndOpenings(
  size: Size,
  maze: Partial<GridWithEnds>,
  ends = BOTH_ENDS,
): void {
  for (const name of ends) {
    checkArgument(`the maze's ${name}`, maze[name], is.array);
    for (const end of maze[name] ?? [])
      checkedIndexOf(size, end, name === 'starts' ? 'start' : 'goal');
  }
  const { openings = [] } = maze;
  checkArgument("the maze's openings", openings, is.array);
  for (const opening of openings) {
    checkedIndexOf(size, opening);
    checkArgument("an opening's side", opening.side, SIDE, 'invalid-cell');
  }
}

/** Copies of the ends, each once, all of them open cells. */
export function checkEnds(
  grid: Grid,
  ends: Cell | readonly Cell[],
  role: 'start' | 'goal',
): Cell[] {
  const storage = anyStorageOf(grid);
  const cells = [...cellList(ends)].map((end) => openIndexOf(storage, end, role));
  return (cells.length > 1 ? [...new Set(cells)] : cells).map((cell) => cellAt(storage, cell));
}

export function openIndexOf(storage: GridStorage, end: Cell, role: 'start' | 'goal'): number {
  const index = checkedIndexOf(storage, end, role);
  if (isOpenAt(storage, index)) return index;
  throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(end)} is on a wall`);
}

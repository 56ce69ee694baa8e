import { MazeError } from '../errors.js';
import { type Cell, checkedIndexOf, describeCell, type Size } from './cell.js';
import { neighbor, type Side } from './directions.js';
import type { Grid } from './grid.js';
import type { Maze, Opening } from './maze.js';

/** The cells along one side of a rectangle, in reading order. */
export function cellsAlong({ rows, cols }: Size, side: Side): Cell[] {
  const row = side === 'south' ? rows - 1 : 0;
  const col = side === 'east' ? cols - 1 : 0;
  return side === 'north' || side === 'south'
    ? Array.from({ length: cols }, (_, at) => ({ row, col: at }))
    : Array.from({ length: rows }, (_, at) => ({ row: at, col }));
}

export const SIDES: readonly Side[] = ['north', 'east', 'south', 'west'];

/**
 * The ways through the border, in reading order, each as the cells it spans.
 * Open border tiles that touch are one way, and so are gaps that adjoin in one outer wall.
 */
export function doorways({ grid, openings = [] }: Pick<Maze, 'grid' | 'openings'>): Cell[][] {
  const gaps: readonly (Cell | Opening)[] =
    grid.kind === 'walls'
      ? openings
      : SIDES.flatMap((side) => cellsAlong(grid, side).filter((cell) => grid.isOpen(cell)));
  const keyOf = (gap: Cell | Opening, { row, col }: Cell): string =>
    `${'side' in gap ? gap.side : ''} ${row} ${col}`;
  const remaining = new Set(gaps.map((gap) => keyOf(gap, gap)));
  const ways: Cell[][] = [];
  for (const gap of gaps.toSorted(byReadingOrder)) {
    if (!remaining.delete(keyOf(gap, gap))) continue;
    const way = [{ row: gap.row, col: gap.col }];
    for (const { row, col } of way) {
      const around = [
        { row: row - 1, col },
        { row, col: col + 1 },
        { row: row + 1, col },
        { row, col: col - 1 },
      ];
      way.push(...around.filter((cell) => remaining.delete(keyOf(gap, cell))));
    }
    ways.push(way.sort(byReadingOrder));
  }
  return ways;
}

/** Where a gap stands in a drawing, counted in half cells. */
export function drawnPosition(gap: Cell | Opening): Cell {
  const side = 'side' in gap ? gap.side : undefined;
  return {
    row: 2 * gap.row + (side === 'north' ? 0 : side === 'south' ? 2 : 1),
    col: 2 * gap.col + (side === 'west' ? 0 : side === 'east' ? 2 : 1),
  };
}

function byReadingOrder(a: Cell, b: Cell): number {
  const [first, second] = [drawnPosition(a), drawnPosition(b)];
  return first.row - second.row || first.col - second.col;
}

/** The cells of every opening in the border, but for those that a start stands in. */
export function borderGoals(maze: Pick<Maze, 'grid' | 'openings' | 'starts'>): Cell[] {
  return doorwaysApartFrom(maze, maze.starts).flat();
}

export function doorwaysApartFrom(
  maze: Pick<Maze, 'grid' | 'openings'>,
  ends: readonly Cell[],
): Cell[][] {
  const taken = new Set(ends.map(describeCell));
  return doorways(maze).filter((way) => !way.some((cell) => taken.has(describeCell(cell))));
}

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

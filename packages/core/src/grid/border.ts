import { type Cell, describeCell, type Size } from '../topology/cell.js';
import { type Side, SIDES } from '../topology/square.js';
import { checkMaze } from './checks.js';
import type { GridWithEnds, Opening } from './maze.js';

/** The cells along one side of a rectangle, in reading order. */
export function cellsAlong({ rows, cols }: Size, side: Side): Cell[] {
  const row = side === 'south' ? rows - 1 : 0;
  const col = side === 'east' ? cols - 1 : 0;
  return side === 'north' || side === 'south'
    ? Array.from({ length: cols }, (_, at) => ({ row, col: at }))
    : Array.from({ length: rows }, (_, at) => ({ row: at, col }));
}

/**
 * The ways through the border, in reading order, each as the cells it spans.
 * Open border tiles that touch are one way, and so are gaps that adjoin in one outer wall.
 * Those in which a cell of `apartFrom` stands are left out.
 */
export function doorways(
  { grid, openings = [] }: Pick<GridWithEnds, 'grid' | 'openings'>,
  apartFrom: readonly Cell[] = [],
): Cell[][] {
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
  const taken = new Set(apartFrom.map(describeCell));
  return ways.filter((way) => !way.some((cell) => taken.has(describeCell(cell))));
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
export function borderGoals(maze: Pick<GridWithEnds, 'grid' | 'openings' | 'starts'>): Cell[] {
  checkMaze(maze, ['starts']);
  return doorways(maze, maze.starts).flat();
}

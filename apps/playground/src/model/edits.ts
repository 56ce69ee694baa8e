import type { Cell, Maze } from '@mazeworks/core';

/** A place on the maze, in cells. The middle of the first cell is 0.5, 0.5. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface EndHandle {
  readonly list: 'starts' | 'goals';
  readonly index: number;
}

/** How near to a wall's line a stroke must pass, and how far from the posts at its ends. */
const REACH = 0.28;

export function cellUnder({ x, y }: Point): Cell {
  return { row: Math.floor(y), col: Math.floor(x) };
}

export function isOnGrid({ grid }: Pick<Maze, 'grid'>, { row, col }: Cell): boolean {
  return row >= 0 && col >= 0 && row < grid.rows && col < grid.cols;
}

export function endNear(maze: Maze, point: Point, radius: number): EndHandle | undefined {
  const isNear = ({ row, col }: Cell): boolean =>
    Math.hypot(col + 0.5 - point.x, row + 0.5 - point.y) <= radius;
  return (['goals', 'starts'] as const)
    .map((list) => ({ list, index: maze[list].findIndex(isNear) }))
    .find(({ index }) => index >= 0);
}

/** The end that an opened file did not have, which the next tap places. */
export function missingEnd(maze: Maze): EndHandle | undefined {
  const list = (['starts', 'goals'] as const).find((it) => maze[it].length === 0);
  return list && { list, index: 0 };
}

/** Undefined where nothing changes. */
export function withEndAt(maze: Maze, { list, index }: EndHandle, cell: Cell): Maze | undefined {
  if (!maze.grid.isOpen(cell) || maze[list].some(isAt(cell))) return undefined;
  return { ...maze, [list]: maze[list].toSpliced(index, 1, cell) };
}

/** Whether a wall parts a cell from its neighbour. With tiles, the neighbour is the wall. */
export function hasWall({ grid }: Maze, cell: Cell, beside: Cell): boolean {
  return grid.kind === 'tiles' ? !grid.isOpen(beside) : !grid.neighbors(cell).some(isAt(beside));
}

/** Returns whether that changed the grid. An end is never walled in. */
export function setWall(maze: Maze, cell: Cell, beside: Cell, isWall: boolean): boolean {
  const { grid, starts, goals } = maze;
  const isEditable =
    grid.kind === 'tiles'
      ? isOnGrid(maze, beside) && ![...starts, ...goals].some(isAt(beside))
      : grid.isOpen(cell) && grid.isOpen(beside);
  if (!isEditable || hasWall(maze, cell, beside) === isWall) return false;
  if (grid.kind === 'tiles') grid.setOpen(beside, !isWall);
  else if (isWall) grid.unlink(cell, beside);
  else grid.link(cell, beside);
  return true;
}

/** A tap takes the nearest thin wall. A stroke takes only those that it crosses or runs along. */
export function setWallAt(maze: Maze, point: Point, isWall: boolean, isTap: boolean): boolean {
  const cell = cellUnder(point);
  if (maze.grid.kind === 'tiles') return setWall(maze, cell, cell, isWall);
  const [across, down] = [point.x - cell.col - 0.5, point.y - cell.row - 0.5];
  const isSideways = Math.abs(across) > Math.abs(down);
  const [towards, along] = isSideways ? [across, down] : [down, across];
  if (!isTap && (Math.abs(towards) < 0.5 - REACH || Math.abs(along) > 0.5 - REACH)) return false;
  const step = towards < 0 ? -1 : 1;
  const beside = isSideways ? { ...cell, col: cell.col + step } : { ...cell, row: cell.row + step };
  return setWall(maze, cell, beside, isWall);
}

function isAt({ row, col }: Cell): (other: Cell) => boolean {
  return (other) => other.row === row && other.col === col;
}

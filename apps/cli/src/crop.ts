import { type Cell, Grid, type Maze, type Opening, type Path, type Side } from '@mazeworks/core';
import type { MazeFile, Window } from '@mazeworks/disk';
import { type Command, InvalidArgumentError } from 'commander';
import { UsageError } from './failure.js';
import type { Size } from './memory.js';
import { isShaped } from './output-format.js';

export interface CropFlags {
  crop?: Window;
}

/** A window of a maze, and the parts of a path that lie in it. Cells count from the window's corner. */
export interface Cropped {
  readonly maze: Maze;
  readonly paths: Cell[][];
}

const MOST_CELLS_CROPPED = 2 ** 22;

export function withCrop(command: Command): Command {
  return command.option(
    '--crop <row,col,rows,cols>',
    'draw only this window of the maze',
    toWindow,
  );
}

function toWindow(text: string): Window {
  const [row, col, rows, cols] =
    /^(\d+),(\d+),([1-9]\d*)[,x]([1-9]\d*)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (rows * cols <= MOST_CELLS_CROPPED) return { row, col, rows, cols };
  throw new InvalidArgumentError(
    'Expected the top left cell and a size of at most 2^22 cells, such as 500,500,20,40.',
  );
}

/** Cuts a window back to the maze. Call it before a long search, since it may refuse. */
export function fitWindow(
  { row, col, rows, cols }: Window,
  size: Size & Partial<Pick<Grid, 'shape' | 'levels'>>,
): Window {
  if (isShaped(size)) throw new UsageError('--crop needs square cells on one level');
  if (row >= size.rows || col >= size.cols)
    throw new UsageError(`--crop begins outside the maze's ${size.rows} rows by ${size.cols} cols`);
  return { row, col, rows: Math.min(rows, size.rows - row), cols: Math.min(cols, size.cols - col) };
}

/** Reads one cell more on each side, to see which passages leave the window. */
export function cropFile(
  file: MazeFile,
  ends: Omit<Maze, 'grid'>,
  window: Window,
  path?: Iterable<Cell>,
): Cropped {
  const corner = { row: Math.max(0, window.row - 1), col: Math.max(0, window.col - 1) };
  const grid = file.window(
    fitWindow({ ...corner, rows: window.rows + 2, cols: window.cols + 2 }, file),
  );
  return crop({ ...ends, grid }, window, path, corner);
}

/** `corner` is where the grid lies in the maze. A passage that leaves the window becomes an opening. */
export function crop(
  maze: Maze,
  window: Window,
  path: Iterable<Cell> = [],
  corner: Cell = { row: 0, col: 0 },
): Cropped {
  const { rows, cols } = window;
  const isInside = ({ row, col }: Cell): boolean =>
    row >= 0 && col >= 0 && row < rows && col < cols;
  const moved = <Place extends Cell>(cell: Place): Place => ({
    ...cell,
    row: cell.row - window.row,
    col: cell.col - window.col,
  });
  const inGrid = ({ row, col }: Cell): Cell => ({
    row: row + window.row - corner.row,
    col: col + window.col - corner.col,
  });
  const cellAt = (index: number): Cell => ({ row: Math.floor(index / cols), col: index % cols });
  const open = new Uint8Array(rows * cols).map((_, index) =>
    Number(maze.grid.isOpen(inGrid(cellAt(index)))),
  );
  const grid =
    maze.grid.kind === 'tiles' ? Grid.fromTiles({ rows, cols, open }) : Grid.walled({ rows, cols });
  const openings: Opening[] = (maze.openings ?? []).map(moved).filter(isInside);
  open.forEach((isOpen, index) => {
    if (!isOpen && grid.kind === 'walls') grid.setOpen(cellAt(index), false);
    if (maze.grid.weighted)
      grid.setWeight(cellAt(index), maze.grid.weightAt(inGrid(cellAt(index))));
  });
  for (let index = 0; grid.kind === 'walls' && index < open.length; index++) {
    const cell = cellAt(index);
    const from = inGrid(cell);
    for (const to of maze.grid.neighbors(from)) {
      const next = { row: cell.row + to.row - from.row, col: cell.col + to.col - from.col };
      if (isInside(next)) grid.link(cell, next);
      else openings.push({ ...cell, side: sideToward(from, to) });
    }
  }

  const paths: Cell[][] = [];
  let part: Cell[] | undefined;
  const jumps = new Set((path as Partial<Path>).jumps?.map(({ index }) => index));
  let position = 0;
  for (const { row, col } of path) {
    if (jumps.has(position++)) part = undefined;
    const cell = { row: row - window.row, col: col - window.col };
    if (!isInside(cell)) part = undefined;
    else if (part) part.push(cell);
    else paths.push((part = [cell]));
  }
  const [starts, goals] = [maze.starts, maze.goals].map((ends) => ends.map(moved).filter(isInside));
  const { wrap, oneWay, blocked = [], portals, via = [], ...others } = maze.rules ?? {};
  const rules = {
    ...others,
    wrap: rows === maze.grid.rows && cols === maze.grid.cols && wrap,
    oneWay: oneWay
      ?.map((it) => ({ ...it, cell: moved(it.cell) }))
      .filter((it) => isInside(it.cell)),
    blocked: Array.from(blocked, moved).filter(isInside),
    portals: portals
      ?.map((it) => ({ ...it, from: moved(it.from), to: moved(it.to) }))
      .filter((it) => isInside(it.from) && isInside(it.to)),
    via: [via].flat().map(moved).filter(isInside),
  };
  return { maze: { grid, starts, goals, openings, rules }, paths };
}

function sideToward(from: Cell, to: Cell): Side {
  if (to.row !== from.row) return to.row < from.row ? 'north' : 'south';
  return to.col < from.col ? 'west' : 'east';
}

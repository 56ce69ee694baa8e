import type { Cell, Direction, Grid } from '@mazeworks/core';

export function indexOf({ cols }: Grid, { row, col }: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Grid, index: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function indicesOf(grid: Grid, cells: Iterable<Cell>): Int32Array<ArrayBuffer> {
  return Int32Array.from(cells, (cell) => indexOf(grid, cell));
}

/** Open or not, in the order of their numbers. */
export function allCells(grid: Grid): Cell[] {
  return Array.from({ length: grid.rows * grid.cols }, (_, index) => cellAt(grid, index));
}

export function isOnGrid({ rows, cols }: Grid, { row, col }: Cell): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

export function isAt({ row, col }: Cell): (other: Cell) => boolean {
  return (other) => other.row === row && other.col === col;
}

/** The square cell on one side of another, which may lie past the edge. */
export function beside({ row, col }: Cell, direction: Direction): Cell {
  const has = (side: string): number => Number(direction.includes(side));
  return { row: row + has('south') - has('north'), col: col + has('east') - has('west') };
}

export function wrapped({ rows, cols }: Grid, { row, col }: Cell): Cell {
  return { row: (row + rows) % rows, col: (col + cols) % cols };
}

/** Where `to` lies as seen from `from`: just past the edge if one move wraps round to it, and otherwise in its place. */
export function unwrapped({ rows, cols }: Grid, from: Cell, to: Cell): Cell {
  const shortest = (gap: number, size: number): number =>
    size > 2 && Math.abs(gap) === size - 1 ? -Math.sign(gap) : gap;
  const [down, across] = [shortest(to.row - from.row, rows), shortest(to.col - from.col, cols)];
  return Math.hypot(down, across) < 2 ? { row: from.row + down, col: from.col + across } : to;
}

import { type CellRole, describeValue, MazeError } from '../errors.js';

/** Zero-based, with row 0 on top. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

const MAX_CELLS = 2 ** 30;

function checkSide(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 1) return;
  const message = `${name} must be a whole number of 1 or more, not ${describeValue(value)}`;
  throw new MazeError('invalid-size', message);
}

/** Refuses a size before anything that large is allocated. */
export function checkSize({ rows, cols }: Size): void {
  checkSide('rows', rows);
  checkSide('cols', cols);
  if (rows * cols <= MAX_CELLS) return;
  const message = `${rows} rows by ${cols} cols is past the limit of 2^30 cells (32768 by 32768)`;
  throw new MazeError('too-large', message);
}

export function contains({ rows, cols }: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function describeCell({ row, col }: Cell): string {
  return `${row},${col}`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Cells are numbered row by row. This is the number of a cell known to be on the grid. */
export function indexOf({ cols }: Size, { row, col }: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Size, index: number): Cell {
  const row = Math.floor(index / cols);
  return { row, col: index - row * cols };
}

export function isCell(value: unknown): value is Cell {
  const cell = value as Partial<Cell> | null | undefined;
  return Number.isInteger(cell?.row) && Number.isInteger(cell?.col);
}

/** The number of a cell that a caller supplied. */
export function checkedIndexOf(size: Size, cell: Cell, role: CellRole = 'cell'): number {
  if (!isCell(cell)) {
    const message = `a ${role} must be { row, col } with whole numbers, not ${JSON.stringify(cell)}`;
    throw new MazeError(`invalid-${role}`, message);
  }
  if (!contains(size, cell)) {
    const bounds = `rows run from 0 to ${size.rows - 1} and columns from 0 to ${size.cols - 1}`;
    const message = `the ${role} ${describeCell(cell)} is off the grid: ${bounds}`;
    throw new MazeError(`${role}-off-grid`, message);
  }
  return indexOf(size, cell);
}

export function cellList(cells: Cell | readonly Cell[]): readonly Cell[] {
  return Array.isArray(cells) ? (cells as readonly Cell[]) : [cells as Cell];
}

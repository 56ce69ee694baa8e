// The cells of a thin-wall maze with a shape or with levels: two hexadecimal digits of exits each, or ## for no cell.
import type { Grid, ShapeName } from '@mazeworks/core';
import {
  anyStorageOf,
  cellAt,
  describeCell,
  firstHeading,
  gridFrom,
  shapedStorage,
} from '@mazeworks/core/internal';
import { malformed } from '../../parse-error.js';
import type { Fields } from './layout.js';

const NO_CELL = '##';

export function* shapedRows(grid: Grid): Iterable<string> {
  const { cells, shaped, cols } = anyStorageOf(grid);
  for (let first = 0; shaped && first < cells.length; first += cols) {
    const codes = Array.from(shaped.exits.subarray(first, first + cols), (exits, col) =>
      cells[first + col] ? NO_CELL : exits.toString(16).padStart(2, '0'),
    );
    yield codes.join('');
  }
}

export function readShapedGrid(lines: readonly string[], fields: Fields): Grid {
  const { shape, levels } = fields as { shape: ShapeName; levels: number };
  if (!Number.isInteger(levels) || levels < 1 || lines.length % levels !== 0)
    throw malformed('"levels" must be a whole number that divides "rows"');
  const codeAt = (row: number, col: number): string => lines[row].slice(2 * col, 2 * col + 2);
  const plan = { shape, levels, rows: lines.length / levels, cols: lines[0].length / 2 };
  const storage = shapedStorage(plan, (row, col) => codeAt(row, col) !== NO_CELL);
  const [grid, { cells }, { exits, graph }] = [gridFrom(storage), storage, storage.shaped];
  const fault = (cell: number, cause: string): Error =>
    malformed(`cell ${describeCell(cellAt(grid, cell))} ${cause}`);

  cells.forEach((solid, cell) => {
    const code = codeAt(Math.floor(cell / plan.cols), cell % plan.cols);
    if (solid ? code !== NO_CELL : !/^[\da-f]{2}$/.test(code))
      throw fault(
        cell,
        `is ${JSON.stringify(code)}, not ${solid ? NO_CELL : 'two hexadecimal digits'}`,
      );
    exits[cell] = solid ? 0 : parseInt(code, 16);
    if (exits[cell] & ~graph.sides[cell]) throw fault(cell, 'has an exit that leads to no cell');
  });
  exits.forEach((open, cell) => {
    for (; open !== 0; open &= open - 1) {
      const side = firstHeading(open);
      if (!(exits[graph.next(cell, side)] & (1 << (side ^ 2))))
        throw fault(cell, 'has an exit that its neighbour lacks');
    }
  });
  return grid;
}

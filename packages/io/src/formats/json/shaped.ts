// The cells of a thin-wall maze with a shape or with levels: two hexadecimal digits of exits each, or ## for no cell.
import type { Grid } from '@mazeworks/core';
import { anyStorageOf, cellAt } from '@mazeworks/core/internal';
import { malformed } from '../../parse-error.js';
import { shapedGrid } from '../stored.js';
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
  const size = { rows: lines.length, cols: lines[0].length / 2 };
  return shapedGrid(size, fields, (cell) => {
    const { row, col } = cellAt(size, cell);
    const code = lines[row].slice(2 * col, 2 * col + 2);
    if (code === NO_CELL) return undefined;
    if (/^[\da-f]{2}$/.test(code)) return parseInt(code, 16);
    throw malformed(`cell ${row},${col} is ${JSON.stringify(code)}, not two hexadecimal digits`);
  });
}

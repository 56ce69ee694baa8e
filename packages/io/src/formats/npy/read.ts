import { checkSize } from '@mazeworks/core/internal/checks';
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { readTable } from '../../symbols/read.js';
import { TableBuilder } from '../../symbols/table.js';
import type { Reading } from '../codec.js';
import { type NumpyArray, parseArray } from './array.js';

export function read(source: Source): Reading {
  return readArray(source, parseArray(source.bytes));
}

/** A table, or a stack of tables. The last axis may also have length 1, as a grey image's has. */
export function readArray(source: Source, array: NumpyArray): Reading {
  const { shape, at } = array;
  const isStack = shape.length === 3 && shape[2] !== 1;
  if (shape.length < 2 || shape.length > 3 || (isStack && (shape[2] <= 4 || shape[0] === 0)))
    throw malformed(
      `the array has the shape (${shape.join(', ')}), and a maze is rows and columns`,
    );
  const [rows, cols] = shape.slice(Number(isStack));
  checkSize({ rows, cols });
  const maze = isStack ? pickFrom(source, array) : 0;
  const table = new TableBuilder();
  table.reserve(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) table.add(isStack ? at(maze, row, col) : at(row, col));
    table.endRow();
  }
  return { ...readTable(source, table.finish()), format: 'npy' };
}

/** The place along the first axis that the caller means. */
export function pickFrom(source: Source, { shape: [length] }: NumpyArray): number {
  return source.pick([...Array(length).keys()], 'mazes');
}

import { checkSize } from '@mazeworks/core/internal/checks';
import { parse } from 'npyjs';
import { checkLength, decoding, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { tableOfRows } from '../../symbols/containers/nested.js';
import { readTable } from '../../symbols/read.js';
import type { Reading } from '../codec.js';

/** A table, or a stack of tables. The last axis may also have length 1, as a grey image's has. */
export function read(source: Source): Reading {
  // The library makes a JavaScript array of booleans and strings, which costs far more than bytes.
  checkLength(source.bytes, 'a NumPy array', /'.(b1|U\d+)'/.test(source.head) ? 64 : 1000);
  const array = decoding('NumPy array', () => parse(source.bytes.slice().buffer));
  const values = array.data as unknown as ArrayLike<unknown>;
  const shape =
    array.shape.length === 3 && array.shape[2] === 1 ? array.shape.slice(0, 2) : array.shape;
  if (
    shape.length < 2 ||
    shape.length > 3 ||
    (shape.length === 3 && shape[2] <= 4) ||
    array.dtype.startsWith('c')
  )
    throw malformed(
      `the array has the shape (${array.shape.join(', ')}) and the type ${array.dtype}, and a maze is rows and columns of plain values`,
    );
  const [count, rows, cols] = shape.length === 2 ? [1, ...shape] : shape;
  checkSize({ rows, cols });
  if (values.length !== count * rows * cols || count === 0)
    throw malformed(
      `the array's shape needs ${count * rows * cols} values, but it has ${values.length}`,
    );
  const maze = source.pick(
    Array.from({ length: count }, (_, index) => index),
    'mazes',
  );
  const [first, down, across] = array.fortranOrder
    ? [maze, count, count * rows]
    : [maze * rows * cols, cols, 1];
  function* lines(): Iterable<unknown[]> {
    for (let row = 0; row < rows; row++)
      yield Array.from({ length: cols }, (_, col) => values[first + row * down + col * across]);
  }
  return { ...readTable(source, tableOfRows(lines())), format: 'npy' };
}

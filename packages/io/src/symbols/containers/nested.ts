import { graphemes } from '../../text/graphemes.js';
import { type SymbolTable, TableBuilder } from '../table.js';

/** Rows that are already decoded: each a string of symbols, or a list of values. */
export function tableOfRows(rows: Iterable<string | Iterable<unknown>>): SymbolTable {
  const builder = new TableBuilder();
  for (const row of rows) {
    const isText = typeof row === 'string';
    for (const value of isText ? graphemes(row) : row) builder.add(value);
    builder.endRow(0, isText);
  }
  return builder.finish();
}

/** Values in one list, row after row. */
export function tableOfList(values: ArrayLike<unknown>, cols: number): SymbolTable {
  const builder = new TableBuilder();
  for (let index = 0; index < values.length; index++) {
    builder.add(values[index]);
    if ((index + 1) % cols === 0) builder.endRow();
  }
  builder.endRow();
  return builder.finish();
}

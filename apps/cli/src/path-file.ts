import { closeSync, openSync, readSync } from 'node:fs';
import type { Cell } from '@mazeworks/core';
import { fileError, UsageError } from './failure.js';
import { nameOf } from './input.js';

const CHUNK_BYTES = 1 << 13;
/** What `solve --path` prints before the cells: the other fields of its JSON, or its summary. */
const LEAD = /^[^]*?"path"\s*:\s*\[|^Path: .*/;

/** Reads pairs of numbers, row first, however they are bracketed. A path may be longer than memory holds. */
export function* readPath(file: string): Iterable<Cell> {
  const name = nameOf(file);
  let unfinished = '';
  let row: number | undefined;
  let isJson: boolean | undefined;
  for (const piece of textOf(file)) {
    let text = unfinished + piece;
    if (isJson === undefined) {
      isJson = text.includes('"path"');
      text = text.replace(LEAD, '');
    }
    const end = isJson ? text.search(/["}]/) : -1;
    if (end >= 0) text = `${text.slice(0, end)} `;
    const stray = /[^\d\s,;()[\]-]|\d{20}/.exec(text);
    if (stray) throw new UsageError(`${name}: found "${stray[0]}", but expected cells as ROW,COL`);
    unfinished = /-?\d*$/.exec(text.slice(-24))?.[0] ?? '';
    for (const number of text.slice(0, text.length - unfinished.length).match(/-?\d+/g) ?? []) {
      if (row !== undefined) yield { row, col: Number(number) };
      row = row === undefined ? Number(number) : undefined;
    }
    if (end >= 0) break;
  }
  if (row !== undefined) throw new UsageError(`${name}: the last cell has a row but no column`);
}

/** In full chunks, and with a last line break that ends any number. */
function* textOf(file: string): Iterable<string> {
  const decoder = new TextDecoder();
  const chunk = new Uint8Array(CHUNK_BYTES);
  let fd = 0;
  try {
    if (file !== '-') fd = openSync(file, 'r');
    for (let filled = CHUNK_BYTES; filled === CHUNK_BYTES;) {
      filled = 0;
      for (let got = 1; got > 0 && filled < CHUNK_BYTES; filled += got)
        got = readSync(fd, chunk, filled, CHUNK_BYTES - filled, null);
      yield decoder.decode(chunk.subarray(0, filled), { stream: true });
    }
    yield '\n';
  } catch (error) {
    throw fileError('read', nameOf(file), error);
  } finally {
    if (fd !== 0) closeSync(fd);
  }
}

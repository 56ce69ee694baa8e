import type { Cell } from '@mazeworks/core';
import { UsageError } from './failure.js';

/** Reads pairs of numbers, row first, however they are bracketed; or the output of `solve --json --path`. */
export function readPath(text: string, name: string): Cell[] {
  const list = /"path"\s*:\s*(\[[^"]*\])/.exec(text)?.[1] ?? text;
  const stray = /[^\d\s,;()[\]\ufeff-]/.exec(list);
  if (stray) throw new UsageError(`${name}: found "${stray[0]}", but expected cells as ROW,COL`);
  const numbers = (list.match(/-?\d+/g) ?? []).map(Number);
  if (numbers.length % 2 === 1)
    throw new UsageError(`${name}: the last cell has a row but no column`);
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    row: numbers[2 * index],
    col: numbers[2 * index + 1],
  }));
}

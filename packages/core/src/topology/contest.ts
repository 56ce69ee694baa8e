import type { Cell, Size } from './cell.js';

/** A micromouse goes from the bottom left to the centre, which is two by two, or one cell across where a side is odd. */
export function contestEnds({ rows, cols }: Size): { start: Cell; goals: Cell[] } {
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const goals = middle(rows).flatMap((row) => middle(cols).map((col) => ({ row, col })));
  return { start: { row: rows - 1, col: 0 }, goals };
}

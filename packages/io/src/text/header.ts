import type { Cell } from '@mazeworks/core';
import { contains, sameCell, type Size } from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';
import { ambiguous, malformed, type Position } from '../parse-error.js';

export type Pair = readonly [number, number];

/** What the lines above a maze say about it. */
export interface Header {
  /** `ordered` where the line says which number counts the rows. */
  size?: { readonly sides: Pair; readonly ordered: boolean; readonly at: Position };
  ends?: { readonly start: Pair; readonly goal: Pair; readonly at: Position };
  wall?: string;
}

export function headerFits({ size }: Header, { rows, cols }: Size): boolean {
  if (!size) return true;
  const [first, second] = size.sides;
  return (
    (first === rows && second === cols) || (!size.ordered && first === cols && second === rows)
  );
}

/** Checks the size that a reader counted, before it allocates anything. */
export function checkBodySize(header: Header, body: Size): void {
  if (header.size && !headerFits(header, body)) {
    const [first, second] = header.size.sides;
    const found = `${body.rows} rows and ${body.cols} columns`;
    throw malformed(
      `the header says ${first} by ${second}, but the maze has ${found}`,
      header.size.at,
    );
  }
  checkSize(body);
}

/**
 * The start and goal lines under a size header. They may give the row first or the column first,
 * so they count only where a single order lands on usable cells.
 */
export function headerEnds(
  { ends }: Header,
  size: Size,
  usable: (start: Cell, goal: Cell) => boolean,
): { start: Cell; goal: Cell } | undefined {
  if (!ends) return undefined;
  const orders = [
    ([row, col]: Pair): Cell => ({ row, col }),
    ([col, row]: Pair): Cell => ({ row, col }),
  ];
  const readings = orders
    .map((toCell) => ({ start: toCell(ends.start), goal: toCell(ends.goal) }))
    .filter(({ start, goal }) => contains(size, start) && contains(size, goal))
    .filter(({ start, goal }) => usable(start, goal));
  const [first, second = first] = readings;
  if (readings.length > 0 && sameCell(first.start, second.start)) {
    if (sameCell(first.goal, second.goal)) return first;
  }
  const trouble =
    readings.length === 0 ? 'are not two open cells' : 'may give the row first or the column first';
  throw ambiguous(`the start and goal lines ${trouble}: give --from and --to`, ends.at);
}

// The one builder under every format that has a record of the walls around each cell.
import type { Cell, Grid, Opening } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  cellsAlong,
  describeCell,
  gridFrom,
  indexOf,
  SIDES,
  type Size,
} from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';
import { malformed } from '../parse-error.js';

export interface ThinWalls {
  readonly grid: Grid;
  readonly openings: Opening[];
}

/** A cell at a place of its own, and its open sides as exit bits. */
export interface CellRecord extends Cell {
  readonly exits: number;
}

/** Two neighbours that disagree about the wall between them, if any do. */
export function firstConflict({ cols }: Size, exits: Uint8Array): [number, number] | undefined {
  for (let cell = 0; cell < exits.length; cell++) {
    const hasEast = (cell + 1) % cols !== 0;
    if (hasEast && !(exits[cell] & Bit.East) !== !(exits[cell + 1] & Bit.West))
      return [cell, cell + 1];
    const below = cell + cols;
    if (below < exits.length && !(exits[cell] & Bit.South) !== !(exits[below] & Bit.North))
      return [cell, below];
  }
  return undefined;
}

/** `exits` has each cell's open sides, row by row, and becomes the grid. Outer ones are openings. */
export function buildThinWalls({ rows, cols }: Size, exits: Uint8Array): ThinWalls {
  const size = { rows, cols };
  const conflict = firstConflict(size, exits);
  if (conflict) {
    const [first, second] = conflict.map((cell) => describeCell(cellAt(size, cell)));
    throw malformed(`the cells ${first} and ${second} disagree about the wall between them`);
  }
  const openings = SIDES.flatMap((side, heading) =>
    cellsAlong(size, side).flatMap((cell) => {
      const isOpen = exits[indexOf(size, cell)] & (1 << heading);
      exits[indexOf(size, cell)] &= ~(1 << heading);
      return isOpen ? [{ ...cell, side }] : [];
    }),
  );
  return { grid: gridFrom({ rows, cols, kind: 'walls', cells: exits, revision: 0 }), openings };
}

/** Puts records in their places, which count from the least. Each cell must have exactly one. */
export function placeRecords(records: readonly CellRecord[]): {
  size: Size;
  exits: Uint8Array;
  cellOf: (record: Cell) => Cell;
} {
  const span = (axis: keyof Cell): [number, number] =>
    records.reduce<[number, number]>(
      ([least, most], record) => [Math.min(least, record[axis]), Math.max(most, record[axis])],
      [Infinity, -Infinity],
    );
  const [[top, bottom], [left, right]] = [span('row'), span('col')];
  const size = { rows: bottom - top + 1, cols: right - left + 1 };
  if (size.rows * size.cols !== records.length) {
    throw malformed(
      records.length === 0
        ? 'the file lists no cell'
        : `the file lists ${records.length} cells, but their places span ${size.rows} by ${size.cols}`,
    );
  }
  checkSize(size);
  const cellOf = ({ row, col }: Cell): Cell => ({ row: row - top, col: col - left });
  const exits = new Uint8Array(records.length).fill(Bit.Solid);
  for (const record of records) {
    const index = indexOf(size, cellOf(record));
    if (exits[index] !== Bit.Solid)
      throw malformed(`the cell ${describeCell(cellOf(record))} is listed twice`);
    exits[index] = record.exits;
  }
  return { size, exits, cellOf };
}

/** Exit bits from a flag for each of north, east, south and west. */
export function exitsOf(isOpen: readonly boolean[]): number {
  return isOpen.reduce((exits, open, heading) => exits | (Number(open) << heading), 0);
}

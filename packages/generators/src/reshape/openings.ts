import { distanceField, type Grid, MazeError, type Opening } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  describeCell,
  firstHeading,
  neighbor,
  SIDES,
  type Size,
} from '@mazeworks/core/internal';
import { Queue } from '@mazeworks/core/internal/collections';
import type { GridBuilder } from '../grid-builder.js';
import type { Random } from '../random.js';

/** The cells that can hold an opening, each with a side that faces out. */
export interface Rim {
  readonly length: number;
  at(index: number): Opening | undefined;
}

/** Worked out on demand, so that a streamed maze needs no list as long as it is tall. */
export function rectangleRim({ rows, cols }: Size): Rim {
  const across = rows > 1 ? 2 * cols : cols;
  const perRow = cols > 1 ? 2 : 1;
  return {
    length: across + perRow * Math.max(0, rows - 2),
    at(index) {
      if (index < cols) return { row: 0, col: index, side: 'north' };
      if (index < across) return { row: rows - 1, col: index - cols, side: 'south' };
      const row = 1 + Math.floor((index - across) / perRow);
      return (index - across) % perRow === 0
        ? { row, col: 0, side: 'west' }
        : { row, col: cols - 1, side: 'east' };
    },
  };
}

/** The border tiles that can be reached from the top left one. */
export function reachableRim(grid: Grid): Rim {
  const field = distanceField(grid, { start: { row: 0, col: 0 } });
  const rim = rectangleRim(grid);
  return Array.from({ length: rim.length }, (_, index) => rim.at(index) ?? [])
    .flat()
    .filter((tile) => field.at(tile) < Infinity);
}

/** The outline of a mask, without the edges of its holes. */
export function maskRim(builder: GridBuilder): Rim {
  const { cells, steps } = builder;
  const facing = new Map<number, number>();
  const outside = new Uint8Array(cells.length);
  const queue = new Queue();
  const approach = (cell: number, side: number): void => {
    if (!(cells[cell] & Bit.Solid)) facing.set(cell, side);
    else if (outside[cell] === 0) queue.push(cell);
    outside[cell] = 1;
  };
  for (let cell = 0; cell < cells.length; cell++) {
    const offGrid = ~builder.sidesOnGrid(cell) & Bit.Exits;
    if (offGrid !== 0) approach(cell, firstHeading(offGrid));
  }
  while (queue.size > 0) {
    const cell = queue.shift();
    for (let sides = builder.sidesOnGrid(cell); sides !== 0; sides &= sides - 1) {
      approach(cell + steps[firstHeading(sides)], firstHeading(sides) ^ 2);
    }
  }
  return Array.from(facing, ([cell, side]) => ({ ...cellAt(builder, cell), side: SIDES[side] }));
}

/** Picks openings on distinct cells. They adjoin only where there is no room to keep them apart. */
export function pickOpenings(rim: Rim, count: number, random: Random): Opening[] {
  if (count > rim.length) {
    const message = `${count} entrances and exits do not fit: the border has room for ${rim.length}`;
    throw new MazeError('invalid-option', message);
  }
  const apart = new Map<string, Opening>();
  const adjoining: Opening[] = [];
  // A shuffle that stores only the positions it has disturbed.
  const moved = new Map<number, number>();
  for (let drawn = 0; drawn < rim.length && apart.size < count; drawn++) {
    const position = drawn + random.below(rim.length - drawn);
    const opening = rim.at(moved.get(position) ?? position) as Opening;
    moved.set(position, moved.get(drawn) ?? drawn);
    const isCrowded = SIDES.some((_, heading) =>
      apart.has(describeCell(neighbor(opening, heading))),
    );
    if (isCrowded) adjoining.push(opening);
    else apart.set(describeCell(opening), opening);
  }
  return [...apart.values(), ...adjoining].slice(0, count);
}

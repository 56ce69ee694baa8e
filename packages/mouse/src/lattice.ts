// A mouse moves in half steps, between the centres of cells and the middles of their sides.
import type { Cell, Direction } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';

/** A heading is a number of eighths of a turn, clockwise from north. */
export const HEADINGS: readonly Direction[] = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
];
/** The protocol's names for the sides of a cell, by half their heading. */
export const SIDE_LETTERS = 'nesw';

export const enum Ground {
  Wall,
  Open,
  Unknown,
}

/** The points that lie half a step apart, numbered row by row. Those where walls meet are posts. */
export class Lattice {
  readonly rows: number;
  readonly cols: number;
  /** What each point is. */
  readonly ground: Uint8Array;
  /** By heading: how a half step changes the number of a point. */
  readonly steps: Int32Array;
  readonly #width: number;

  /** It is walled all round, and each side between two cells is `inner`. */
  constructor({ rows, cols }: Size, inner: Ground) {
    [this.rows, this.cols] = [rows, cols];
    const width = (this.#width = 2 * cols + 1);
    this.steps = Int32Array.of(-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1);
    this.ground = new Uint8Array(width * (2 * rows + 1));
    for (let y = 1; y < 2 * rows; y++)
      for (let x = 1; x < 2 * cols; x++)
        this.ground[y * width + x] = x & y & 1 ? Ground.Open : (x | y) & 1 ? inner : Ground.Wall;
  }

  centreOf({ row, col }: Cell): number {
    return (2 * row + 1) * this.#width + 2 * col + 1;
  }

  /** The side of a cell, from 0 for north to 3 for west. */
  sideOf(cell: Cell, side: number): number {
    return this.centreOf(cell) + this.steps[2 * side];
  }

  /** As in mms, a side belongs to the cell north or east of it. */
  cellOf(point: number): Cell {
    return { row: (Math.floor(point / this.#width) - 1) >> 1, col: (point % this.#width) >> 1 };
  }

  /** The cell that a half step between two points lies in. */
  cellBetween(from: number, to: number): Cell {
    const rows = Math.floor(from / this.#width) + Math.floor(to / this.#width);
    return { row: rows >> 2, col: ((from % this.#width) + (to % this.#width)) >> 2 };
  }

  /** The width is odd, so a side's number is too. */
  isSide(point: number): boolean {
    return (point & 1) === 1;
  }

  /** The centres of the cells that a point is on. An inner side is on two. */
  centresAt(point: number): number[] {
    const step = (point % this.#width) & 1 ? this.#width : 1;
    return this.isSide(point) ? [point - step, point + step] : [point];
  }

  /** The sides from which a side can be sensed. */
  lookoutsFor(side: number): number[] {
    return this.centresAt(side).flatMap((centre) => this.sidesAround(centre));
  }

  sidesAround(centre: number): number[] {
    return [0, 2, 4, 6].map((heading) => centre + this.steps[heading]);
  }
}

import { doubled } from '../collections/typed-arrays.js';
import type { Cell, Size } from './cell.js';
import type { Floor, Shape } from './shapes/shape.js';
import { firstHeading } from './square.js';

export const enum Stairs {
  Up = 5,
  Down = 7,
}

/** Every shape repeats after this many rows, and looks half as far for a cell's neighbours. */
const PERIOD = 4;

/**
 * Who is next to whom in a maze of any shape. Floors are stacked, so cells are numbered row by row and then
 * floor by floor, and a stair may join any cell to the one above it. Most cells lie among their neighbours as an earlier one does, and share its table of steps.
 */
export class CellGraph {
  readonly floor: Floor;
  /** How many bits the sides of a cell take: 4 or 8. */
  readonly sideBits: number;
  /** For each cell, a bit for each side that has a neighbour. */
  readonly sides: Uint8Array;
  /** Where in `steps` each cell's table begins. Its entry for a side leads to the cell behind. */
  readonly tableOf: Int32Array;
  steps = new Int32Array(64);
  #stepsUsed = 8;

  /** `open` is non-zero for each place of one floor that holds a cell. */
  constructor(
    readonly shape: Shape,
    { rows, cols }: Size,
    readonly levels: number,
    open: Uint8Array,
  ) {
    const has = (row: number, col: number): boolean =>
      row >= 0 && row < rows && col >= 0 && col < cols && open[row * cols + col] !== 0;
    this.floor = { rows, cols, has };
    this.sideBits = levels > 1 || shape.sides.length > 4 ? 8 : 4;
    this.sides = new Uint8Array(levels * open.length);
    this.tableOf = new Int32Array(this.sides.length);
    this.#joinFloor(open);
    for (let level = 1; level < levels; level++) {
      this.sides.copyWithin(level * open.length, 0, open.length);
      this.tableOf.copyWithin(level * open.length, 0, open.length);
    }
    this.joinFloors();
  }

  /** Makes each cell a neighbour of those above and below it. */
  joinFloors(): void {
    const { rows, cols } = this.floor;
    for (let cell = rows * cols; cell < this.sides.length; cell++) {
      if (!this.floor.has(Math.floor(cell / cols) % rows, cell % cols)) continue;
      this.sides[cell] |= 1 << Stairs.Down;
      this.sides[cell - rows * cols] |= 1 << Stairs.Up;
    }
  }

  /** For a side that has a neighbour. */
  next(cell: number, side: number): number {
    return cell + this.steps[this.tableOf[cell] + side];
  }

  /** -1 unless the two are neighbours. */
  sideBetween(from: number, to: number): number {
    for (let side = 0; side < this.sideBits; side++)
      if (this.sides[from] & (1 << side) && this.next(from, side) === to) return side;
    return -1;
  }

  /** No way from a place to the nearest target has fewer moves: the shape's own distance, and the floors between. */
  distanceTo(targets: readonly Cell[]): (row: number, col: number) => number {
    const { rows } = this.floor;
    const locate = (row: number, col: number): Cell & { level: number } => ({
      row: row % rows,
      col,
      level: Math.floor(row / rows),
    });
    const places = targets.map(({ row, col }) => locate(row, col));
    return (row, col) => {
      const from = locate(row, col);
      let least = places.length > 0 ? Infinity : 0;
      for (const to of places)
        least = Math.min(least, this.shape.distance(from, to) + Math.abs(from.level - to.level));
      return least;
    };
  }

  #joinFloor(open: Uint8Array): void {
    const { shape, floor } = this;
    const { rows, cols } = floor;
    const above = PERIOD * cols;
    const repeats = (row: number): boolean =>
      row >= PERIOD &&
      row < rows &&
      shape.cellsInRing?.(row) === shape.cellsInRing?.(row - PERIOD) &&
      isRepeat(open, row * cols, (row + 1) * cols, above);
    this.steps[Stairs.Up] = open.length;
    this.steps[Stairs.Down] = -open.length;
    const own = this.steps.slice(0, 8);
    for (let row = 0, streak = 0; row < rows; row++) {
      const first = row * cols;
      // A row that lies among the same rows as an earlier one is copied from it.
      streak = repeats(row + PERIOD / 2) ? streak + 1 : 0;
      if (streak > PERIOD) {
        this.sides.copyWithin(first, first - above, first - above + cols);
        this.tableOf.copyWithin(first, first - above, first - above + cols);
        continue;
      }
      for (let col = 0, cell = first; col < cols; col++, cell++) {
        if (open[cell] === 0) continue;
        for (const side of shape.sides) {
          const next = shape.neighbor(floor, row, col, side);
          if (next < 0) continue;
          this.sides[cell] |= 1 << side;
          own[side] = next - cell;
        }
        if (!(
          this.#share(cell, above, own) ||
          this.#share(cell, 2, own) ||
          this.#share(cell, PERIOD, own)
        ))
          this.#addTable(cell, own);
      }
    }
  }

  /** Gives a cell the table of an earlier one, if that has the same steps for its sides. */
  #share(cell: number, back: number, own: Int32Array): boolean {
    const table = cell < back ? 0 : this.tableOf[cell - back];
    for (let sides = this.sides[cell]; sides !== 0; sides &= sides - 1)
      if (this.steps[table + firstHeading(sides)] !== own[firstHeading(sides)]) return false;
    this.tableOf[cell] = table;
    return true;
  }

  #addTable(cell: number, own: Int32Array): void {
    if (this.#stepsUsed === this.steps.length) this.steps = doubled(this.steps);
    this.steps.set(own, this.#stepsUsed);
    this.tableOf[cell] = this.#stepsUsed;
    this.#stepsUsed += 8;
  }
}

function isRepeat(values: Uint8Array, from: number, to: number, back: number): boolean {
  for (let at = from; at < to; at++) if (values[at] !== values[at - back]) return false;
  return true;
}

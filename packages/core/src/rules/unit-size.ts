import * as is from '../errors/rules.js';
import { anyStorageOf } from '../grid/grid.js';
import { Bit, Heading } from '../topology/square.js';
import type { Size } from '../topology/cell.js';
import { type MovementRule, reweighted } from './rule.js';

export interface UnitSizeOptions {
  /**
   * The side of a square unit, or its rows and columns. It pays the greatest weight under it.
   * Ends, portals and one-way cells go by its top left cell.
   */
  readonly unitSize?: number | { readonly rows: number; readonly cols: number };
}

const SIDE = /* @__PURE__ */ is.whole(1);

export function describeUnit({ rows, cols }: Size = { rows: 1, cols: 1 }): string {
  return `a unit of size ${rows === cols ? rows : `${rows} by ${cols}`}`;
}

function sizeOf(given: UnitSizeOptions['unitSize'] = 1): Size {
  return typeof given === 'object'
    ? { rows: given.rows, cols: given.cols }
    : { rows: given, cols: given };
}

export const unitSize: MovementRule<UnitSizeOptions, Size> = {
  options: {
    unitSize: [
      'a whole number of 1 or more, or { rows, cols }',
      (value) => Object.values(sizeOf(value as number)).every(SIDE[1]),
    ],
  },
  read(options) {
    const size = sizeOf(options.unitSize);
    return size.rows * size.cols > 1 ? size : undefined;
  },
  apply(space, size) {
    const { topology, exitsOf, costs } = space;
    const { cells, kind, rows, cols, weights } = anyStorageOf(space.grid);
    const hasThinWalls = kind === 'walls';
    /** Whether each cell under the unit passes a test, with no wall between them. */
    const everyPart =
      (passes: (part: number) => boolean) =>
      (cell: number): boolean => {
        if (size.rows > rows || size.cols > cols) return false;
        for (let down = 0; down < size.rows; down++) {
          for (let across = 0; across < size.cols; across++) {
            const part = topology.shift(cell, down, across);
            const joins = (down && Bit.North) | (across && Bit.West);
            if (part < 0 || !passes(part) || (hasThinWalls && joins & ~cells[part])) return false;
          }
        }
        return true;
      };
    const fits = everyPart(space.fits);
    const partAt = (cell: number, down: number, across: number): number =>
      topology.wraps ? topology.shift(cell, down, across) : cell + down * cols + across;
    const exitsAt = (cell: number, down: number, across: number): number =>
      exitsOf(partAt(cell, down, across));
    const greatestWeight = (cell: number): number => {
      let most = 0;
      for (let down = 0; down < size.rows; down++) {
        for (let across = 0; across < size.cols; across++) {
          const weight = costs.into(partAt(cell, down, across), 0);
          // It may still stand on barred cells that it began on.
          if (weight > most && weight < Infinity) most = weight;
        }
      }
      return most;
    };
    return {
      ...space,
      costs: weights ? reweighted(space, costs.least, greatestWeight) : costs,
      fits,
      isVacant: everyPart(space.isVacant),
      // The moves that all of the leading edge can make.
      exitsOf(cell) {
        let exits: number = Bit.Exits;
        for (let across = 0; across < size.cols; across++) {
          exits &= exitsAt(cell, 0, across) | ~Bit.North;
          exits &= exitsAt(cell, size.rows - 1, across) | ~Bit.South;
        }
        for (let down = 0; down < size.rows; down++) {
          exits &= exitsAt(cell, down, 0) | ~Bit.West;
          exits &= exitsAt(cell, down, size.cols - 1) | ~Bit.East;
        }
        // A thin wall may also meet that edge end on.
        for (let heading = 0; hasThinWalls && heading <= Heading.West; heading++)
          if (exits & (1 << heading) && !fits(topology.next(cell, heading))) exits ^= 1 << heading;
        return exits;
      },
    };
  },
};

import * as is from '../errors/rules.js';
import { anyStorageOf } from '../grid/grid.js';
import { Bit, Heading } from '../topology/square.js';
import type { MovementRule } from './rule.js';

export interface UnitSizeOptions {
  /** The side of a square unit. Ends, weights, portals and one-way cells go by its top left cell. */
  readonly unitSize?: number;
}

export const unitSize: MovementRule<UnitSizeOptions, number> = {
  options: { unitSize: /* @__PURE__ */ is.whole(1) },
  read: (options) => options.unitSize,
  apply(space, size) {
    const { topology, exitsOf } = space;
    const { cells, kind, rows, cols } = anyStorageOf(space.grid);
    const hasThinWalls = kind === 'walls';
    const last = size - 1;
    /** Whether each cell under the unit passes a test, with no wall between them. */
    const everyPart =
      (passes: (part: number) => boolean) =>
      (cell: number): boolean => {
        if (size > Math.min(rows, cols)) return false;
        for (let down = 0; down < size; down++) {
          for (let across = 0; across < size; across++) {
            const part = topology.shift(cell, down, across);
            const joins = (down && Bit.North) | (across && Bit.West);
            if (part < 0 || !passes(part) || (hasThinWalls && joins & ~cells[part])) return false;
          }
        }
        return true;
      };
    const fits = everyPart(space.fits);
    const exitsAt = (cell: number, down: number, across: number): number =>
      exitsOf(topology.wraps ? topology.shift(cell, down, across) : cell + down * cols + across);
    return {
      ...space,
      fits,
      isVacant: everyPart(space.isVacant),
      // The moves that all of the leading edge can make.
      exitsOf(cell) {
        let exits: number = Bit.Exits;
        for (let along = 0; along <= last; along++) {
          exits &=
            (exitsAt(cell, 0, along) & Bit.North) |
            (exitsAt(cell, along, last) & Bit.East) |
            (exitsAt(cell, last, along) & Bit.South) |
            (exitsAt(cell, along, 0) & Bit.West);
        }
        // A thin wall may also meet that edge end on.
        for (let heading = 0; hasThinWalls && heading <= Heading.West; heading++)
          if (exits & (1 << heading) && !fits(topology.next(cell, heading))) exits ^= 1 << heading;
        return exits;
      },
    };
  },
};

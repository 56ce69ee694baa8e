import type { OtherNames } from '../errors/options.js';
import { Bit, Heading } from '../topology/square.js';
import type { MovementRule } from './rule.js';

/**
 * When a diagonal move is allowed, by the two ways round it:
 *
 *     no-cutting  . .    cut-corners  # .    squeeze  # .
 *                 . .                 . .             . #
 */
export type DiagonalRule = 'no-cutting' | 'cut-corners' | 'squeeze';

export const diagonalRules: readonly DiagonalRule[] = ['no-cutting', 'cut-corners', 'squeeze'];

export interface MoveOptions {
  /** Allows diagonal moves, at √2 times the cost. `true` means `no-cutting`. */
  readonly diagonal?: boolean | DiagonalRule;
}

/** From PathFinding.js, EasyStar, rot.js and python-pathfinding, and our own `--corners`. */
export const OTHER_MOVE_NAMES: OtherNames = {
  diagonal:
    /^(allow|enable|use|can|with)?(move)?diag(onal(ly)?)?(move(ment)?)?s?(allowed|enabled)?$|^(topology|eightway)$/,
  'diagonal with a rule, such as cut-corners': /^(dontcross|cross|cut)?corners$|cornercutting$/,
};

export const diagonal: MovementRule<MoveOptions, DiagonalRule> = {
  options: {
    diagonal: [
      'true, false or one of no-cutting, cut-corners, squeeze',
      (value) => value === true || diagonalRules.includes(value as DiagonalRule),
    ],
  },
  read: ({ diagonal: rule }) => (rule === true ? 'no-cutting' : rule || undefined),
  apply(space, rule) {
    const { topology, exitsOf, isVacant } = space;
    // Thin walls that meet leave no gap to squeeze through.
    const squeezes = rule === 'squeeze' && space.grid.kind === 'tiles';
    const cuts = rule !== 'no-cutting';
    return {
      ...space,
      exitsOf(cell) {
        const exits = exitsOf(cell);
        const north = exits & Bit.North ? exitsOf(topology.next(cell, Heading.North)) : 0;
        const east = exits & Bit.East ? exitsOf(topology.next(cell, Heading.East)) : 0;
        const south = exits & Bit.South ? exitsOf(topology.next(cell, Heading.South)) : 0;
        const west = exits & Bit.West ? exitsOf(topology.next(cell, Heading.West)) : 0;
        let diagonals = diagonalsAround(north, east, south, west, cuts);
        for (let side = 0; squeezes && side <= Heading.West; side++) {
          if (diagonals & (1 << side)) continue;
          const next = topology.neighbor(cell, Heading.NorthEast + side);
          if (next >= 0 && isVacant(next)) diagonals |= 1 << side;
        }
        return exits | (diagonals << 4);
      },
    };
  },
};

/** A bit for each diagonal, clockwise from northeast, from the exits of the four neighbours. Behind a wall they count as 0. */
export function diagonalsAround(
  north: number,
  east: number,
  south: number,
  west: number,
  cuts: boolean,
): number {
  // Bit h of each: the diagonal after heading h is reached by going h first, or by going h last.
  const clockwise =
    (((north & Bit.East) | (east & Bit.South) | (south & Bit.West)) >> 1) |
    ((west & Bit.North) << 3);
  const anticlockwise =
    (east & Bit.North) | (south & Bit.East) | (west & Bit.South) | (north & Bit.West);
  return cuts ? clockwise | anticlockwise : clockwise & anticlockwise;
}

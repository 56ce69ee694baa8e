import { Bit } from '@mazeworks/core/internal';
import { Hand, laneOf, signX, signY } from './corners.js';
import type { FloorPlan } from './floor-plan.js';

/** The cell `{ row, col }` is the square from `x = col, y = row` to `col + 1, row + 1`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point, and which side of any wall through it is meant. */
export interface Place extends Point {
  /** The sectors in which it can be left, as bits. */
  readonly sectors: number;
}

const ALL_QUADRANTS = 15;

/** The column or row that is entered from a coordinate by a small step of that sign. */
export function cellTowards(coordinate: number, sign: number): number {
  return (sign > 0 ? Math.floor(coordinate) : Math.ceil(coordinate) - 1) | 0;
}

/**
 * Of a point on a wall, the side is meant that the direction points to. The default gives a cell its top and left edges.
 * It is undefined inside a wall, and between two tiles that touch at a corner if neither side is meant.
 */
export function placeOf(
  plan: FloorPlan,
  x: number,
  y: number,
  across = 1,
  down = 1,
): Place | undefined {
  const isOnColumn = Number.isInteger(x);
  const isOnRow = Number.isInteger(y);
  /** By quadrant: whether it is open, and whether no wall parts it from the next, clockwise. */
  let open = 0;
  let joined = 0;
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const cell = plan.cellAt(cellTowards(x, signX(quadrant)), cellTowards(y, signY(quadrant)));
    if (cell & Bit.Solid) continue;
    open |= 1 << quadrant;
    const isOnEdge = quadrant & 1 ? isOnColumn : isOnRow;
    if (!isOnEdge || cell & (1 << (quadrant ^ 2))) joined |= 1 << quadrant;
  }
  const meant = down < 0 ? (across < 0 ? 3 : 0) : across < 0 ? 2 : 1;
  let quadrants = open & (1 << meant);
  if (quadrants === 0 && (open === 0 || open === 0b0101 || open === 0b1010)) return undefined;
  quadrants ||= open & -open;
  for (let step = 0; step < 3; step++) {
    const onward = quadrants & joined;
    const back = ((quadrants >> 1) | (quadrants << 3)) & joined;
    quadrants = (quadrants | (onward << 1) | (onward >> 3) | back) & ALL_QUADRANTS;
  }
  let sectors = quadrants;
  for (let heading = 0; heading < 4; heading++) {
    if (!(heading & 1 ? isOnRow : isOnColumn)) continue;
    if (quadrants & (1 << heading)) sectors |= 1 << laneOf(heading, Hand.Right);
    if (quadrants & (1 << ((heading + 3) & 3))) sectors |= 1 << laneOf(heading, Hand.Left);
  }
  return { x, y, sectors };
}

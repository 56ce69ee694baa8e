// The points of the lattice where a shortest path can turn, and the directions in which it can pass them.

/** Which of the four edges at a lattice point are walls. A tile's sides count, so tiles and thin walls look alike. */
export const enum Wall {
  North = 1,
  East = 2,
  South = 4,
  West = 8,
}

/** The side on which a traveller has a corner. */
export const enum Hand {
  Left,
  Right,
}

/** By heading, clockwise from north. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/**
 * The directions from a point are cut into twelve sectors. The first four are the open quadrants, each
 * clockwise of the heading of its number. The others are lanes: a heading, just left or just right of its lattice line.
 */
export const QUADRANTS = 4;
export const SECTORS = 12;

export const laneOf = (heading: number, hand: Hand): number => QUADRANTS + 2 * heading + hand;
export const headingOf = (lane: number): number => (lane - QUADRANTS) >> 1;
/** The heading at right angles to a lane, away from its line. */
export const outwardOf = (lane: number): number => (headingOf(lane) + (lane & 1 ? 1 : 3)) & 3;
export const signX = (quadrant: number): number => (quadrant < 2 ? 1 : -1);
export const signY = (quadrant: number): number => (quadrant === 1 || quadrant === 2 ? 1 : -1);

const byWalls = (valueOf: (walls: number) => number): Int32Array =>
  Int32Array.from({ length: 16 }, (_, walls) => valueOf(walls));

/** The sum of the directions of a point's walls, which points into a corner's obstacle. */
export const INWARD_X = byWalls((walls) => ((walls >> 1) & 1) - (walls >> 3));
export const INWARD_Y = byWalls((walls) => ((walls >> 2) & 1) - (walls & 1));

/** A corner is the tip of one wall, or two walls at a right angle. A bit for each such set of walls. */
export const CORNERS = [1, 2, 4, 8, 3, 6, 12, 9].reduce((all, walls) => all | (1 << walls), 0);

export function isCorner(walls: number): boolean {
  return ((CORNERS >> walls) & 1) === 1;
}

export function isTip(walls: number): boolean {
  return (walls & (walls - 1)) === 0;
}

/** On which hand a line in this sector has the corner, or -1 if it would run into it. */
function handOf(walls: number, sector: number): number {
  if (!isCorner(walls)) return -1;
  if (sector >= QUADRANTS) return walls & (1 << outwardOf(sector)) ? -1 : (sector & 1) ^ 1;
  return [Hand.Left, -1, Hand.Right][
    1 + Math.sign(signX(sector) * INWARD_Y[walls] - signY(sector) * INWARD_X[walls])
  ];
}

/** `handOf`, at `16 * sector + walls`. */
export const HANDS = Int8Array.from({ length: 16 * SECTORS }, (_, at) => handOf(at & 15, at >> 4));

/** The sectors by which a path can leave a corner that it has on one hand, as bits, at `2 * walls + hand`. */
export const EXITS = Int32Array.from({ length: 32 }, (_, at) => {
  const [walls, hand] = [at >> 1, at & 1];
  let sectors = 0;
  for (let sector = 0; sector < SECTORS; sector++) {
    if (handOf(walls, sector) !== hand) continue;
    sectors |= 1 << sector;
    // Where no wall runs along the line, the path may change lanes.
    if (sector >= QUADRANTS && !(walls & (1 << headingOf(sector)))) sectors |= 1 << (sector ^ 1);
  }
  return sectors;
});

import type { Size } from '../cell.js';
import { cellOn, type Edge, type Geometry, type Point, type Shape } from './shape.js';

const CENTRE_RADIUS = 0.7;
/** No two neighbours' centres are farther apart. */
const LONGEST_MOVE = 1.75;
/** An arc is drawn as chords, which stray from it by less than a thousandth of its radius. */
const CHORDS_A_TURN = 128;

const enum Side {
  Clockwise = 1,
  Anticlockwise = 3,
  /** Added to a side for the second of the two cells that one cell faces in a ring of twice as many. */
  Second = 4,
}

/** 1, 4, 8, 16, 32, and from there twice as many whenever the radius has doubled. */
function cellsInRing(ring: number): number {
  return ring === 0 ? 1 : ring < 4 ? 2 << ring : 8 << (31 - Math.clz32(ring));
}

/** Outward is side 0 in one half of the circle and side 2 in the other, which gives the centre four doors. */
function outward(ring: number, col: number): number {
  return 2 * col < cellsInRing(ring) ? 0 : 2;
}

function inward(ring: number, col: number): number {
  const isSecond = col & 1 && cellsInRing(ring) > cellsInRing(ring - 1);
  return (outward(ring, col) ^ 2) + (isSecond ? Side.Second : 0);
}

/** Rings around one cell. A row is a ring, and its columns run clockwise from the left. */
export const circle: Shape = {
  name: 'circle',
  sides: [0, 1, 2, 3, 4, 6],
  cellsInRing,
  neighbor(floor, ring, col, side) {
    const count = cellsInRing(ring);
    if (ring === 0) return side & 1 ? -1 : cellOn(floor, 1, (side & 2) + (side >> 2));
    if (side & 1) return cellOn(floor, ring, (col + 2 - side) & (count - 1));
    if (side === inward(ring, col))
      return cellOn(floor, ring - 1, Math.floor((col * cellsInRing(ring - 1)) / count));
    const children = cellsInRing(ring + 1) / count;
    const isOutward = (side & 2) === outward(ring, col) && side >> 2 < children;
    return isOutward ? cellOn(floor, ring + 1, col * children + (side >> 2)) : -1;
  },
  // The law of cosines, with a ring's number as its radius.
  distance(a, b) {
    const turns = (a.col + 0.5) / cellsInRing(a.row) - (b.col + 0.5) / cellsInRing(b.row);
    const chord = 4 * a.row * b.row * Math.sin(Math.PI * turns) ** 2;
    return Math.sqrt((a.row - b.row) ** 2 + chord) / LONGEST_MOVE;
  },
};

export const circleGeometry: Geometry = {
  extent: ({ rows }) => [2 * (rows - 1 + CENTRE_RADIUS), 2 * (rows - 1 + CENTRE_RADIUS)],
  centre: (size, ring, col) =>
    pointAt(size, ring === 0 ? -CENTRE_RADIUS : ring - 0.5, (col + 0.5) / cellsInRing(ring)),
  outline(floor, ring, col) {
    const count = cellsInRing(ring);
    const outer = cellsInRing(ring + 1);
    const children = ring > 0 && ring === floor.rows - 1 ? 1 : outer / count;
    const rim = Array.from({ length: children }, (_, child): Edge => ({
      side: inward(ring + 1, (col * outer) / count + child) ^ 2,
      points: arc(floor, ring, (col + child / children) / count, 1 / (count * children)),
    }));
    if (ring === 0) return rim;
    const [first, last] = [col / count, (col + 1) / count];
    return [
      ...rim,
      {
        side: Side.Clockwise,
        points: [pointAt(floor, ring, last), pointAt(floor, ring - 1, last)],
      },
      { side: inward(ring, col), points: arc(floor, ring - 1, last, -1 / count) },
      {
        side: Side.Anticlockwise,
        points: [pointAt(floor, ring - 1, first), pointAt(floor, ring, first)],
      },
    ];
  },
};

/** On the outer edge of a ring, so many turns round from the left. */
function pointAt({ rows }: Size, ring: number, turns: number): Point {
  const [middle, radius] = [rows - 1 + CENTRE_RADIUS, ring + CENTRE_RADIUS];
  const angle = 2 * Math.PI * turns;
  return [middle - radius * Math.cos(angle), middle - radius * Math.sin(angle)];
}

function arc(size: Size, ring: number, from: number, turns: number): Point[] {
  const chords = Math.ceil(Math.abs(turns) * CHORDS_A_TURN);
  return Array.from({ length: chords + 1 }, (_, at) =>
    pointAt(size, ring, from + (turns * at) / chords),
  );
}

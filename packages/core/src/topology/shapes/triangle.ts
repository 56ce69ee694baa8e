import { Heading } from '../square.js';
import { type Geometry, type Point, polygon, type Shape } from './shape.js';
import { square } from './square.js';

/** Half a side, and the height. They leave a cell about as much room as a square one has. */
const HALF = 0.75;
const HEIGHT = /* @__PURE__ */ (() => HALF * Math.sqrt(3))();

const pointsUp = (row: number, col: number): boolean => ((row + col) & 1) === 0;

/** Triangles that point up and down in turn. One that points up has no north side, and the others no south side. */
export const triangle: Shape = {
  name: 'triangle',
  sides: [0, 1, 2, 3],
  leastCols: 2,
  neighbor: (floor, row, col, side) =>
    side === (pointsUp(row, col) ? Heading.North : Heading.South)
      ? -1
      : square.neighbor(floor, row, col, side),
  // The sides lie on three families of parallel lines, and each move crosses one line.
  distance: (a, b) =>
    Math.abs(a.row - b.row) +
    Math.abs(((a.col + a.row) >> 1) - ((b.col + b.row) >> 1)) +
    Math.abs(((a.col - a.row + 1) >> 1) - ((b.col - b.row + 1) >> 1)),
};

export const triangleGeometry: Geometry = {
  extent: ({ rows, cols }) => [HALF * (cols + 1), HEIGHT * rows],
  centre: (_, row, col) => [HALF * (col + 1), HEIGHT * (row + (pointsUp(row, col) ? 2 : 1) / 3)],
  outline(_, row, col) {
    const isUp = pointsUp(row, col);
    const [tip, base] = isUp ? [row, row + 1] : [row + 1, row];
    const at = (x: number, y: number): Point => [HALF * x, HEIGHT * y];
    const sides = [Heading.West, Heading.East, isUp ? Heading.South : Heading.North];
    return polygon([at(col, base), at(col + 1, tip), at(col + 2, base)], sides);
  },
};

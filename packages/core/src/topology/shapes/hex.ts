import { cellOn, type Geometry, type Point, polygon, type Shape } from './shape.js';

/** From the centre to a corner. */
const RADIUS = /* @__PURE__ */ (() => 1 / Math.sqrt(3))();

/** By side: northwest, east, southeast, west, northeast, a gap for the stairs, and southwest. */
const DOWN = [-1, 0, 1, 0, -1, 0, 1];
const HALVES_ACROSS = [-1, 2, 1, -2, 1, 0, -1];

/** Hexagons with a corner on top. Odd rows stand half a cell to the right. */
export const hex: Shape = {
  name: 'hex',
  sides: [4, 1, 2, 6, 3, 0],
  neighbor: (floor, row, col, side) =>
    cellOn(floor, row + DOWN[side], col + (((row & 1) + HALVES_ACROSS[side]) >> 1)),
  // Each move to another row also goes half a cell across.
  distance(a, b) {
    const down = Math.abs(a.row - b.row);
    const across = Math.abs(a.col - b.col + ((a.row & 1) - (b.row & 1)) / 2);
    return Math.max(down, across + down / 2);
  },
};

export const hexGeometry: Geometry = {
  extent: ({ rows, cols }) => [cols + (rows > 1 ? 0.5 : 0), RADIUS * (1.5 * rows + 0.5)],
  centre: (_, row, col) => [col + 0.5 + (row & 1) / 2, RADIUS * (1.5 * row + 1)],
  outline(floor, row, col) {
    const [x, y] = hexGeometry.centre(floor, row, col);
    const corners = hex.sides.map((_, corner): Point => {
      const angle = (corner * Math.PI) / 3;
      return [x + RADIUS * Math.sin(angle), y - RADIUS * Math.cos(angle)];
    });
    return polygon(corners, hex.sides);
  },
};

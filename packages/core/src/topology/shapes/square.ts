import { manhattanDistance } from '../cell.js';
import { COL_STEP, ROW_STEP } from '../square.js';
import { cellOn, type Geometry, polygon, type Shape } from './shape.js';

/** Square cells, for a maze of several floors. A single floor is stored as a plain grid. */
export const square: Shape = {
  name: 'square',
  sides: [0, 1, 2, 3],
  neighbor: (floor, row, col, side) => cellOn(floor, row + ROW_STEP[side], col + COL_STEP[side]),
  distance: manhattanDistance,
};

export const squareGeometry: Geometry = {
  extent: ({ rows, cols }) => [cols, rows],
  centre: (_, row, col) => [col + 0.5, row + 0.5],
  outline: (_, y, x) =>
    polygon(
      [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ],
      square.sides,
    ),
};

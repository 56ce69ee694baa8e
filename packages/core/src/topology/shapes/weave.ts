import { manhattanDistance } from '../cell.js';
import { COL_STEP, ROW_STEP } from '../square.js';
import { cellOn, type Edge, type Floor, type Geometry, type Point, type Shape } from './shape.js';
import { square, squareGeometry } from './square.js';

/** Half the width of a passage. */
const HALF = 0.33;

/**
 * Whether a way on this heading goes under the cell. Bridges stand in odd rows and odd columns, and run
 * across and down in turn. One needs cells all round it, or it could cut a mask in two.
 */
function passesUnder(floor: Floor, row: number, col: number, heading: number): boolean {
  if (!(row & col & 1) || (((row + col) >> 1) & 1) !== (heading & 1)) return false;
  for (let around = 0; around < 8; around++)
    if (!floor.has(row + ROW_STEP[around], col + COL_STEP[around])) return false;
  return floor.has(row, col);
}

function reach(floor: Floor, row: number, col: number, side: number): number {
  return passesUnder(floor, row + ROW_STEP[side], col + COL_STEP[side], side) ? 2 : 1;
}

/** Square cells, some of which are bridges. The two cells beside a bridge are neighbours through a tunnel. */
export const weave: Shape = {
  name: 'weave',
  sides: [0, 1, 2, 3],
  neighbor(floor, row, col, side) {
    if (passesUnder(floor, row, col, side)) return -1;
    const far = reach(floor, row, col, side);
    return cellOn(floor, row + far * ROW_STEP[side], col + far * COL_STEP[side]);
  },
  distance: (a, b) => manhattanDistance(a, b) / 2,
};

export const weaveGeometry: Geometry = {
  isInset: true,
  extent: (size) => squareGeometry.extent(size),
  centre: (size, row, col) => squareGeometry.centre(size, row, col),
  outline: (floor, row, col, exits) =>
    square.sides.flatMap((side): Edge[] => {
      const [down, across] = [ROW_STEP[side], COL_STEP[side]];
      const at = (ahead: number, right: number): Point => [
        col + 0.5 + ahead * across - right * down,
        row + 0.5 + ahead * down + right * across,
      ];
      const [left, right] = [at(HALF, -HALF), at(HALF, HALF)];
      if (passesUnder(floor, row, col, side)) return [{ points: [left, right] }];
      if (!(exits & (1 << side))) return [{ side, points: [left, right] }];
      const length = reach(floor, row, col, side) > 1 ? 1 - HALF : 0.5;
      const door = [at(length, -HALF), at(length, HALF)];
      return [{ points: [left, door[0]] }, { side, points: door }, { points: [door[1], right] }];
    }),
};

// The harness's own account of which moves are legal, so that the reference shares no code with a solver.
import type { Workload } from './workload.js';

/** By heading: north, east, south and west, then the diagonals clockwise from northeast. */
export const ROW_STEP = [-1, 0, 1, 0, -1, 1, 1, -1];
export const COL_STEP = [0, 1, 0, -1, 1, 1, -1, -1];

/** A byte a cell, row by row, with bit h set where heading h may be taken. */
export function legalMoves({ grid, diagonal }: Pick<Workload, 'grid' | 'diagonal'>): Uint8Array {
  const { cols } = grid;
  const moves = grid.toExits();
  if (!diagonal) return moves;
  const canTurn = (cell: number, first: number, second: number): boolean =>
    (moves[cell] & (1 << first)) > 0 &&
    (moves[cell + ROW_STEP[first] * cols + COL_STEP[first]] & (1 << second)) > 0;
  const isLegal = (cell: number, side: number): boolean => {
    if (diagonal === 'squeeze' && grid.kind === 'tiles') {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      const next = { row: row + ROW_STEP[side + 4], col: col + COL_STEP[side + 4] };
      return grid.isOpen({ row, col }) && grid.isOpen(next);
    }
    const oneWay = canTurn(cell, side, (side + 1) & 3);
    const otherWay = canTurn(cell, (side + 1) & 3, side);
    return diagonal === true ? oneWay && otherWay : oneWay || otherWay;
  };
  for (let cell = 0; cell < moves.length; cell++) {
    for (let side = 0; side < 4; side++) if (isLegal(cell, side)) moves[cell] |= 16 << side;
  }
  return moves;
}

/** What it costs to enter each cell, row by row. */
export function entryCosts({ grid }: Pick<Workload, 'grid'>): Float64Array {
  const { rows, cols } = grid;
  return new Float64Array(rows * cols).map((_, cell) =>
    grid.weightAt({ row: Math.floor(cell / cols), col: cell % cols }),
  );
}

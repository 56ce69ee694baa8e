import { describeValue, MazeError } from '../errors.js';
import { checkSize, type Size } from './cell.js';
import { Bit } from './directions.js';

/** Cell bytes for a tile maze: every two open tiles that touch are joined. */
export function joinTiles({ rows, cols }: Size, open: ArrayLike<number>): Uint8Array {
  const cells = new Uint8Array(rows * cols);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      if (!open[index]) {
        cells[index] = Bit.Solid;
        continue;
      }
      cells[index] =
        (row > 0 && open[index - cols] ? Bit.North : 0) |
        (col < cols - 1 && open[index + 1] ? Bit.East : 0) |
        (row < rows - 1 && open[index + cols] ? Bit.South : 0) |
        (col > 0 && open[index - 1] ? Bit.West : 0);
    }
  }
  return cells;
}

export function tilesOfMatrix(
  matrix: readonly ArrayLike<number>[],
  wall: number,
): Size & { open: Uint8Array } {
  const rows = matrix.length;
  const cols = rows > 0 ? matrix[0].length : 0;
  checkSize({ rows, cols });
  const open = new Uint8Array(rows * cols);
  matrix.forEach((values, row) => {
    if (values.length !== cols) {
      const message = `row ${row} has ${values.length} values, but row 0 has ${cols}`;
      throw new MazeError('invalid-size', message);
    }
    for (let col = 0; col < cols; col++) {
      const value = values[col];
      // The string "1" differs from the wall 1, and would become floor in silence.
      if (!Number.isFinite(value)) {
        const message = `the value at ${row},${col} must be a number, not ${describeValue(value)}`;
        throw new MazeError('invalid-cell', message);
      }
      open[row * cols + col] = value === wall ? 0 : 1;
    }
  });
  return { rows, cols, open };
}

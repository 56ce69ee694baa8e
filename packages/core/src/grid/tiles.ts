import { checkArgument, invalidOption } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import { cellAt, checkSize, describeCell, type Size } from '../topology/cell.js';
import { Bit } from '../topology/square.js';

const EACH_BYTE = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;

/** Cell bytes for a tile maze: every two open tiles that touch are joined. `cells` may be `open` itself. */
export function joinTiles(
  { rows, cols }: Size,
  open: Uint8Array,
  cells: Uint8Array = new Uint8Array(rows * cols),
): Uint8Array {
  // The rows above, at and below the current one, then its result. Blocked tiles pad each.
  const stride = cols + 8;
  const band = new Uint8Array(4 * stride);
  const words = new DataView(band.buffer);
  for (let row = -1; row < rows; row++) {
    band.copyWithin(0, stride, 3 * stride).fill(0, 2 * stride, 3 * stride);
    band.set(open.subarray((row + 1) * cols, (row + 2) * cols), 2 * stride);
    joinRow(words, cols, stride);
    if (row >= 0) cells.set(band.subarray(3 * stride, 3 * stride + cols), row * cols);
  }
  return cells;
}

/** Four tiles at a time and with no branch, since a maze's walls defeat prediction. */
function joinRow(band: DataView, cols: number, stride: number): void {
  for (let at = stride; at < stride + cols; at += 4) {
    // The new row below becomes 0 or 1: the sum carries any low bit into a byte's top one.
    const raw = band.getInt32(at + stride, true);
    const south = ((((raw & LOW_BITS) + LOW_BITS) | raw) >> 7) & EACH_BYTE;
    band.setInt32(at + stride, south, true);
    const here = band.getInt32(at, true);
    const exits =
      band.getInt32(at - stride, true) |
      (band.getInt32(at + 1, true) << 1) |
      (south << 2) |
      (band.getInt32(at - 1, true) << 3);
    band.setInt32(
      at + 2 * stride,
      (exits & Math.imul(here, Bit.Exits)) | Math.imul(here ^ EACH_BYTE, Bit.Solid),
      true,
    );
  }
}

/** Non-zero for each open tile. A string such as "0" is truthy, and would become floor in silence. */
export function flagsOf(size: Size & { open: ArrayLike<unknown> }): Uint8Array {
  const { rows, cols, open } = size;
  checkArgument('open', open, is.arrayLike);
  if (open.length !== rows * cols) {
    const message = `open has ${open.length} values, but ${rows} by ${cols} needs ${rows * cols}`;
    throw new MazeError('invalid-size', message);
  }
  if (open instanceof Uint8Array) return open;
  const flags = new Uint8Array(open.length);
  for (let index = 0; index < flags.length; index++) {
    const value = open[index];
    if (typeof value !== 'boolean' && typeof value !== 'bigint' && !Number.isFinite(value)) {
      const name = `the value of open at ${describeCell(cellAt(size, index))}`;
      throw invalidOption(name, 'a number', value, 'invalid-cell');
    }
    flags[index] = value ? 1 : 0;
  }
  return flags;
}

export function tilesOfMatrix(
  matrix: readonly ArrayLike<number>[],
  options: { wall: number } | undefined,
): Size & { open: Uint8Array } {
  const wall = options?.wall;
  checkArgument('wall', wall, ['the number of a wall', Number.isFinite]);
  checkArgument('the matrix', matrix, is.array);
  const rows = matrix.length;
  for (let row = 0; row < rows; row++)
    checkArgument(`row ${row} of the matrix`, matrix[row], is.arrayLike);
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
      if (!Number.isFinite(value))
        throw invalidOption(`the value at ${row},${col}`, 'a number', value, 'invalid-cell');
      open[row * cols + col] = value === wall ? 0 : 1;
    }
  });
  return { rows, cols, open };
}

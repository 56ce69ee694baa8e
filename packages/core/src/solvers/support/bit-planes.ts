import { Bit } from '../../grid/directions.js';
import { type Grid, storageOf } from '../../grid/grid.js';

/**
 * One bit a tile, set where it is open, in lines of 32-bit words. A line is a row, or in the
 * transposed plane a column. Blocked lines and words surround it, so a scan needs no bounds check.
 */
export class BitPlane {
  readonly words: Int32Array;
  readonly wordsPerLine: number;

  constructor(lines: number, length: number) {
    this.wordsPerLine = Math.ceil(length / 32) + 1;
    this.words = new Int32Array((lines + 2) * this.wordsPerLine + 2);
  }

  /** The index of the word that holds a position, which may lie one step outside the grid. */
  wordAt(line: number, position: number): number {
    return (line + 1) * this.wordsPerLine + 1 + (position >> 5);
  }

  isOpen(line: number, position: number): boolean {
    return ((this.words[this.wordAt(line, position)] >> position) & 1) === 1;
  }

  /**
   * Runs along a line from just after `from`, 32 tiles at a time, to the first tile that is blocked
   * or is a turning: one with an open tile beside it where the tile before had a wall.
   *
   *     # # . .
   *     > > T .      T is a turning
   */
  scan(line: number, from: number, direction: number): number {
    const { words, wordsPerLine } = this;
    const first = from + direction;
    let word = this.wordAt(line, first);
    let base = first & ~31;
    let ahead = direction > 0 ? -1 << first : -1 >>> (31 - (first & 31));
    for (; ; word += direction, base += 32 * direction, ahead = -1) {
      const left = words[word - wordsPerLine];
      const right = words[word + wordsPerLine];
      const leftBefore = words[word - wordsPerLine - direction];
      const rightBefore = words[word + wordsPerLine - direction];
      const turnings =
        direction > 0
          ? (left & ~((left << 1) | (leftBefore >>> 31))) |
            (right & ~((right << 1) | (rightBefore >>> 31)))
          : (left & ~((left >>> 1) | (leftBefore << 31))) |
            (right & ~((right >>> 1) | (rightBefore << 31)));
      const stops = (~words[word] | turnings) & ahead;
      if (stops !== 0) return base + 31 - Math.clz32(direction > 0 ? stops & -stops : stops);
    }
  }
}

export function createBitPlanes(grid: Grid): { byRow: BitPlane; byColumn: BitPlane } {
  const { cells, rows, cols } = storageOf(grid);
  const byRow = new BitPlane(rows, cols);
  const byColumn = new BitPlane(cols, rows);
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let row = 0; row < rows; row++)
    packRow(view, row * cols, cols, byRow.words, byRow.wordAt(row, 0));

  const block = new Int32Array(32);
  for (let top = 0; top < rows; top += 32) {
    for (let left = 0; left < cols; left += 32) {
      for (let row = 0; row < 32; row++) {
        block[row] = top + row < rows ? byRow.words[byRow.wordAt(top + row, left)] : 0;
      }
      transpose(block);
      for (let col = 0; col < 32 && left + col < cols; col++) {
        byColumn.words[byColumn.wordAt(left + col, top)] = block[col];
      }
    }
  }
  return { byRow, byColumn };
}

function packRow(
  cells: DataView,
  start: number,
  cols: number,
  words: Int32Array,
  firstWord: number,
): void {
  let col = 0;
  for (; col + 8 <= cols; col += 8) {
    // Eight solid bits, two to a byte. The product gathers them in its top byte.
    const low = (cells.getInt32(start + col, true) >> 4) & 0x01010101;
    const high = cells.getInt32(start + col + 4, true) & 0x10101010;
    words[firstWord + (col >> 5)] |= (~Math.imul(low | high, 0x01020408) >>> 24) << col;
  }
  for (; col < cols; col++) {
    if (!(cells.getUint8(start + col) & Bit.Solid)) words[firstWord + (col >> 5)] |= 1 << col;
  }
}

/** Flips a square of 32 by 32 bits over its diagonal, by swapping ever smaller quarters. */
function transpose(block: Int32Array): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const differing = ((block[row] >>> size) ^ block[row + size]) & mask;
      block[row] ^= differing << size;
      block[row + size] ^= differing;
    }
  }
}

import { MazeError } from '../../errors/maze-error.js';
import { Bit } from '../../topology/square.js';
import { type Grid, storageOf } from '../../grid/grid.js';

export interface Span {
  readonly first: number;
  readonly last: number;
}

/** Hears of a word of a plane that an edit may have changed. */
export type OnWrite = (words: Int32Array, word: number) => void;

/**
 * One bit a tile, set where it is open, in lines of 32-bit words. A line is a row, or in the
 * transposed plane a column. Blocked lines and words surround it, so a scan needs no bounds check.
 */
export class BitPlane {
  readonly words: Int32Array;
  readonly wordsPerLine: number;

  constructor(lines: number, length: number) {
    this.wordsPerLine = Math.ceil(length / 32) + 1;
    // A bit's number must fit 32 bits.
    if ((lines + 3) * this.wordsPerLine >= 2 ** 27)
      throw new MazeError('too-large', 'the grid is too long and thin for jps: use astar');
    this.words = new Int32Array((lines + 2) * this.wordsPerLine + 2);
  }

  /** The index of the word that holds a position. */
  wordAt(line: number, position: number): number {
    return (line + 1) * this.wordsPerLine + 1 + (position >> 5);
  }

  /** Returns the word, or -1 if it is unchanged. */
  set(line: number, position: number, isOpen: boolean): number {
    const word = this.wordAt(line, position);
    if (((this.words[word] >>> position) & 1) === Number(isOpen)) return -1;
    this.words[word] ^= 1 << position;
    return word;
  }

  /** The words of some lines, as far as the plane has them, with the blocked word after each. */
  wordsOf(firstLine = 0, lastLine = Infinity): Span {
    return {
      first: this.wordAt(Math.max(0, firstLine), 0),
      last: Math.min((lastLine + 2) * this.wordsPerLine, this.words.length - this.wordsPerLine - 2),
    };
  }

  /** Writes the first `count` words of a block to as many lines. */
  store(firstLine: number, position: number, block: Int32Array, count: number): void {
    const { words, wordsPerLine } = this;
    for (
      let line = 0, word = this.wordAt(firstLine, position);
      line < count;
      line++, word += wordsPerLine
    ) {
      words[word] = block[line];
    }
  }
}

/** Each tile's neighbour on one side, in its place. In the transposed plane west is north. */
export function fromWest(words: Int32Array, word: number): number {
  return (words[word] << 1) | (words[word - 1] >>> 31);
}

export function fromEast(words: Int32Array, word: number): number {
  return (words[word] >>> 1) | (words[word + 1] << 31);
}

/**
 * The tiles with a forced neighbour: an open tile beside them, where the tile before had a wall.
 *
 *     # # F .
 *     > > J .      J is a jump point, and F its forced neighbour
 */
export function forcedEastwards(words: Int32Array, word: number, wordsPerLine: number): number {
  const above = word - wordsPerLine;
  const below = word + wordsPerLine;
  return (words[above] & ~fromWest(words, above)) | (words[below] & ~fromWest(words, below));
}

export function forcedWestwards(words: Int32Array, word: number, wordsPerLine: number): number {
  const above = word - wordsPerLine;
  const below = word + wordsPerLine;
  return (words[above] & ~fromEast(words, above)) | (words[below] & ~fromEast(words, below));
}

export function createBitPlanes(grid: Grid): { byRow: BitPlane; byColumn: BitPlane } {
  const { cells, rows, cols } = storageOf(grid);
  const byRow = new BitPlane(rows, cols);
  const byColumn = new BitPlane(cols, rows);
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const block = new Int32Array(32);
  for (let top = 0; top < rows; top += 32) {
    for (let left = 0; left < cols; left += 32) {
      const height = Math.min(32, rows - top);
      const width = Math.min(32, cols - left);
      const isUniform = packBlock(view, top * cols + left, cols, height, width, block);
      byRow.store(top, left, block, height);
      if (!isUniform) transpose(block);
      byColumn.store(left, top, block, width);
    }
  }
  return { byRow, byColumn };
}

/** One word for each row of a block of tiles. True if the 32 by 32 bits are all alike. */
function packBlock(
  cells: DataView,
  corner: number,
  stride: number,
  height: number,
  width: number,
  block: Int32Array,
): boolean {
  let some = 0;
  let every = -1;
  for (let row = 0; row < 32; row++) {
    const at = (corner + row * stride) | 0;
    let word = 0;
    if (row < height && width === 32) {
      word = ~(
        solidBits(cells, at) |
        (solidBits(cells, (at + 8) | 0) << 8) |
        (solidBits(cells, (at + 16) | 0) << 16) |
        (solidBits(cells, (at + 24) | 0) << 24)
      );
    } else if (row < height) {
      for (let col = 0; col < width; col++)
        if (!(cells.getUint8(at + col) & Bit.Solid)) word |= 1 << col;
    }
    block[row] = word;
    some |= word;
    every &= word;
  }
  return some === 0 || every === -1;
}

/** The solid bits of eight cells. Laid two to a byte, one product gathers them in its top byte. */
function solidBits(cells: DataView, at: number): number {
  const low = (cells.getInt32(at, true) >> 4) & 0x01010101;
  const high = cells.getInt32((at + 4) | 0, true) & 0x10101010;
  return Math.imul(low | high, 0x01020408) >>> 24;
}

/** Flips a square of 32 by 32 bits over its diagonal, by swapping ever smaller quarters. */
function transpose(block: Int32Array): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const upper = block[row];
      const lower = block[row | size];
      const differing = ((upper >>> size) ^ lower) & mask;
      block[row] = upper ^ (differing << size);
      block[row | size] = lower ^ differing;
    }
  }
}

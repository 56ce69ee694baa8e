// The `.maze` file, which docs/formats.md gives byte by byte. Numbers are little-endian.
import { type Size, Tiling } from '@mazeworks/core/internal';

/** The high byte and the line ending show at once if the file was handled as text. */
export const MAGIC = '\x89MAZE\r\n\x1a';

export const VERSION = 3;

/** Offsets in the header, whose last four bytes are its checksum. */
export const enum Field {
  Version = 8,
  Cells = 10,
  Weights = 11,
  Rows = 12,
  Cols = 16,
  /** Four counts follow: starts, goals, openings and islands. */
  Counts = 20,
  Properties = 36,
}

export function headerLength(version: number): number {
  return version < 3 ? 40 : 44;
}

export const enum Cells {
  Tiles,
  Walls,
  /** Thin walls, where a cell with no exit is solid unless it is listed as an island. */
  MaskedWalls,
  /** The same with a shape or with levels, whose cells each have a byte of exits. */
  Exits,
}

export function bitsPerCell(cells: number): number {
  return cells === Cells.Tiles ? 1 : cells === Cells.Exits ? 8 : 2;
}

export const BLOCK_SIDE = 64;
const TRAILER_BYTES = 4;

/**
 * Where the blocks of the cells, or of the weights, lie. They go in reading order, and those at the right and the bottom
 * are cut to the maze. Each of a block's rows begins on a byte, and a checksum follows the last.
 */
export class BlockLayout extends Tiling {
  /** The number of its first block in the file, which seeds that block's checksum. */
  readonly firstNumber: number;
  readonly bits: number;

  constructor(size: Size, bits: number, firstNumber = 0) {
    super(size, BLOCK_SIDE);
    this.firstNumber = firstNumber;
    this.bits = bits;
  }

  get byteLength(): number {
    return this.size.rows * this.gridRowBytes + this.count * TRAILER_BYTES;
  }

  /** Of all the blocks beside one another that begin with this one. */
  bandBytesOf(block: number): number {
    return this.heightOf(block) * this.gridRowBytes + this.across * TRAILER_BYTES;
  }

  heightOf(block: number): number {
    return this.tileOf(block).rows;
  }

  rowBytesOf(block: number): number {
    return Math.ceil((this.tileOf(block).cols * this.bits) / 8);
  }

  /** With its trailer. */
  lengthOf(block: number): number {
    return this.heightOf(block) * this.rowBytesOf(block) + TRAILER_BYTES;
  }

  /** From the first block's first byte. */
  offsetOf(block: number): number {
    const rowsAbove = BLOCK_SIDE * Math.floor(block / this.across);
    const toTheLeft = (block % this.across) * this.heightOf(block) * 8 * this.bits;
    return rowsAbove * this.gridRowBytes + toTheLeft + block * TRAILER_BYTES;
  }

  get gridRowBytes(): number {
    return Math.ceil((this.size.cols * this.bits) / 8);
  }
}

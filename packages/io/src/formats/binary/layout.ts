// The `.maze` file, which docs/formats.md gives byte by byte. Numbers are little-endian.
import type { Size } from '@mazeworks/core/internal';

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

/**
 * Where the blocks of the cells, or of the weights, lie. They go in reading order, and those at the right and the bottom
 * are cut to the maze. Each of a block's rows begins on a byte, and `trailer` bytes follow the last.
 */
export class BlockLayout {
  readonly down: number;
  readonly across: number;
  /** The number of its first block in the file, which seeds that block's checksum. */
  readonly firstNumber: number;
  readonly #size: Size;
  readonly #bits: number;
  readonly #trailer: number;

  constructor(size: Size, bits: number, trailer = 4, firstNumber = 0) {
    this.down = Math.ceil(size.rows / BLOCK_SIDE);
    this.across = Math.ceil(size.cols / BLOCK_SIDE);
    this.firstNumber = firstNumber;
    this.#size = size;
    this.#bits = bits;
    this.#trailer = trailer;
  }

  get count(): number {
    return this.down * this.across;
  }

  get byteLength(): number {
    return this.#size.rows * this.gridRowBytes + this.count * this.#trailer;
  }

  /** Of all the blocks beside one another that begin with this one. */
  bandBytesOf(block: number): number {
    return this.heightOf(block) * this.gridRowBytes + this.across * this.#trailer;
  }

  heightOf(block: number): number {
    return Math.min(BLOCK_SIDE, this.#size.rows - BLOCK_SIDE * Math.floor(block / this.across));
  }

  widthOf(block: number): number {
    return Math.min(BLOCK_SIDE, this.#size.cols - BLOCK_SIDE * (block % this.across));
  }

  rowBytesOf(block: number): number {
    return Math.ceil((this.widthOf(block) * this.#bits) / 8);
  }

  /** With its trailer. */
  lengthOf(block: number): number {
    return this.heightOf(block) * this.rowBytesOf(block) + this.#trailer;
  }

  /** From the first block's first byte. */
  offsetOf(block: number): number {
    const rowsAbove = BLOCK_SIDE * Math.floor(block / this.across);
    const toTheLeft = (block % this.across) * this.heightOf(block) * 8 * this.#bits;
    return rowsAbove * this.gridRowBytes + toTheLeft + block * this.#trailer;
  }

  get gridRowBytes(): number {
    return Math.ceil((this.#size.cols * this.#bits) / 8);
  }
}

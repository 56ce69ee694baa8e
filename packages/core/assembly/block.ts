// The bitboard: blocks of 8 by 8 cells, one bit a cell and row by row, with blank blocks all round.

export const FIRST_COL: u64 = 0x0101010101010101;
export const LAST_COL: u64 = FIRST_COL << 7;

export const BLOCK_BYTES: usize = 16;
export const LINE_BYTES: usize = 64;

let firstBlock: usize = 0;
/** From a block to the one below it. */
export let rowBytes: usize = 0;
/** Each block has a line of 64 bytes, for its cells or for the frontiers' marks, at `4 * block` plus this. */
export let lineOffset: usize = 0;

export function layOut(blocks: usize, lines: usize, blocksAcross: usize): void {
  firstBlock = blocks;
  rowBytes = blocksAcross * BLOCK_BYTES;
  lineOffset = lines - 4 * blocks;
}

export function blockOf(row: i32, col: i32): usize {
  return firstBlock + usize(row >> 3) * rowBytes + usize(col >> 3) * BLOCK_BYTES;
}

export function lineOf(block: usize): usize {
  return (block << 2) + lineOffset;
}

export function bitOf(row: i32, col: i32): i32 {
  return ((row & 7) << 3) | (col & 7);
}

/** The cells with an exit on each side. Two are stored, and the neighbours give the other two. */
@unmanaged
export class Block {
  east: u64;
  south: u64;

  @inline static at(address: usize): Block {
    return changetype<Block>(address);
  }

  @inline get west(): u64 {
    const beside = Block.at(changetype<usize>(this) - BLOCK_BYTES);
    return ((this.east & ~LAST_COL) << 1) | ((beside.east & LAST_COL) >> 7);
  }

  @inline get north(): u64 {
    return (this.south << 8) | (Block.at(changetype<usize>(this) - rowBytes).south >> 56);
  }
}

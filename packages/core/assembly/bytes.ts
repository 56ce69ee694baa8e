// A block's line as one byte of exits a cell. A single corridor is followed in a third of the
// instructions that the bit planes would take, and a block's 64 cells share one cache line.
import { bitOf, Block, BLOCK_BYTES, blockOf, LINE_BYTES, lineOf, rowBytes } from './block';

/** Above the exits in a cell's byte: never prune this cell. */
const KEPT: u8 = 16;

export function byteOf(row: i32, col: i32): usize {
  return lineOf(blockOf(row, col)) + usize(bitOf(row, col));
}

export function unpack(from: i32, to: i32): void {
  const bits = i64x2.splat(0x8040201008040201);
  const one = i8x16.splat(1);
  for (let at = blockOf(from, 0), end = blockOf(to + 7, 0); at < end; at += BLOCK_BYTES) {
    const block = Block.at(at);
    const north = i64x2.splat(block.north);
    const east = i64x2.splat(block.east);
    const south = i64x2.splat(block.south);
    const west = i64x2.splat(block.west);
    let rows = i64x2(0, 0x0101010101010101);
    for (let line = lineOf(at), last = line + LINE_BYTES; line < last; line += 16) {
      let exits = spread(west, rows, bits, one);
      exits = v128.or(i8x16.add(exits, exits), spread(south, rows, bits, one));
      exits = v128.or(i8x16.add(exits, exits), spread(east, rows, bits, one));
      v128.store(line, v128.or(i8x16.add(exits, exits), spread(north, rows, bits, one)));
      rows = i8x16.add(rows, i8x16.add(one, one));
    }
  }
}

/** Two rows of a plane, as a 0 or 1 in each of 16 bytes. */
function spread(plane: v128, rows: v128, bits: v128, one: v128): v128 {
  return i8x16.min_u(v128.and(i8x16.swizzle(plane, rows), bits), one);
}

/** The reverse of `unpack`, which also leaves the lines blank for the frontiers. */
export function packAndClear(from: i32, to: i32): void {
  for (let at = blockOf(from, 0), end = blockOf(to + 7, 0); at < end; at += BLOCK_BYTES) {
    for (let part: usize = 0; part < 8; part += 2) {
      const exits = v128.load(lineOf(at) + (part << 3));
      store<u16>(at + part, i8x16.bitmask(i32x4.shl(exits, 6)), offsetof<Block>('east'));
      store<u16>(at + part, i8x16.bitmask(i32x4.shl(exits, 5)), offsetof<Block>('south'));
      v128.store(lineOf(at) + (part << 3), i8x16.splat(0));
    }
  }
}

/** The exits of the cells, row by row. Up to seven more bytes are overwritten. */
export function copyRows(out: usize, rows: i32, cols: i32): void {
  for (let row = 0; row < rows; row++, out += cols) {
    for (let col = 0, from = byteOf(row, 0); col < cols; col += 8, from += LINE_BYTES)
      store<u64>(out + col, load<u64>(from) & 0x0f0f0f0f0f0f0f0f);
  }
}

export function keepCell(row: i32, col: i32): void {
  store<u8>(byteOf(row, col), load<u8>(byteOf(row, col)) | KEPT);
}

export function keepRow(row: i32, isKept: bool): void {
  const flags = u64(KEPT) * 0x0101010101010101;
  for (let at = byteOf(row, 0), end = at + (rowBytes << 2); at < end; at += LINE_BYTES) {
    store<u64>(at, isKept ? load<u64>(at) | flags : load<u64>(at) & ~flags);
  }
}

/** What leaving a cell by one exit does. A table has one for each place in a line and each exit. */
@unmanaged
export class Move {
  /** What it adds to the cell's address. */
  step: usize;
  /** Every bit of the next cell but the exit that leads back. */
  onward: u8;
  heading: u8;

  @inline static of(table: usize, cell: usize, exit: usize): Move {
    return changetype<Move>(table + (((exit << 6) | (cell & 63)) << 3));
  }
}

export const MOVE_TABLE_BYTES: usize = 9 * 64 * 8;

/** With no exit a move stays where it is. */
export function writeMoves(table: usize): void {
  memory.fill(table, 0, MOVE_TABLE_BYTES);
  for (let heading = 0; heading < 4; heading++) {
    const sign = ((heading + 1) & 2) - 1;
    for (let bit = 0; bit < 64; bit++) {
      const row = (bit >> 3) + sign * (~heading & 1);
      const col = (bit & 7) + sign * (heading & 1);
      const move = Move.of(table, bit, 1 << heading);
      move.step = byteOf(row, col) - byteOf(0, 0) - bit;
      move.onward = ~(1 << u8(heading ^ 2));
      move.heading = u8(heading);
    }
  }
}

/** 1 for a byte that has exactly one exit and is not kept. */
export function isDeadEnd(exits: u32): u32 {
  return (0b1_0001_0110 >> exits) & 1;
}

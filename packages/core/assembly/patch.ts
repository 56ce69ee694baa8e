// Packs a patch of cells into planes of bits, and prunes its dead ends, four words at a time.
import { BLOCK_BYTES, blockOf, rowBytes } from './block';

const FIRST_COL = 0x01010101;

export function pack(cells: i32, east: i32, south: i32, stride: i32, count: i32): void {
  const strideBytes = stride * 8;
  for (let first = 0; first < count; first += stride) {
    for (let across = 0; across < stride; across += 2) {
      const from = cells + first * 32 + across * 8;
      const to = (first + across) * 4;
      packTwoRows(from, strideBytes, east + to, south + to);
      packTwoRows(from + 2 * strideBytes, strideBytes, east + to + 2, south + to + 2);
    }
  }
}

/** Half of each of two blocks. A shift moves an exit to the top of its byte, where bitmask reads it. */
function packTwoRows(from: i32, strideBytes: i32, east: i32, south: i32): void {
  const upper = v128.load(from);
  const lower = v128.load(from + strideBytes);
  const left = v128.shuffle<i64>(upper, lower, 0, 2);
  const right = v128.shuffle<i64>(upper, lower, 1, 3);
  store<u16>(east, i8x16.bitmask(i32x4.shl(left, 6)));
  store<u16>(east, i8x16.bitmask(i32x4.shl(right, 6)), 4);
  store<u16>(south, i8x16.bitmask(i32x4.shl(left, 5)));
  store<u16>(south, i8x16.bitmask(i32x4.shl(right, 5)), 4);
}

export function prune(east: i32, south: i32, kept: i32, alive: i32, stride: i32, count: i32): void {
  const firstCol = i32x4.splat(FIRST_COL);
  const lastCol = i32x4.splat(FIRST_COL << 7);
  const strideBytes = stride * 4;
  // A cell lives if it has two exits or more.
  for (let at = 0; at < count * 4 + strideBytes; at += 16) {
    const e = v128.load(east + at);
    const s = v128.load(south + at);
    const w = v128.bitselect(i32x4.shr_u(v128.load(east + at - 4), 7), i32x4.shl(e, 1), firstCol);
    const n = v128.or(i32x4.shl(s, 8), i32x4.shr_u(v128.load(south + at - strideBytes), 24));
    const inOnePair = v128.or(v128.and(n, e), v128.and(s, w));
    const inBothPairs = v128.and(v128.or(n, e), v128.or(s, w));
    v128.store(alive + at, v128.or(v128.or(inOnePair, inBothPairs), v128.load(kept + at)));
  }
  // A passage stays if the cells at both its ends live.
  for (let at = 0; at < count * 4; at += 16) {
    const own = v128.load(alive + at);
    const toEast = v128.bitselect(
      i32x4.shl(v128.load(alive + at, 4), 7),
      i32x4.shr_u(own, 1),
      lastCol,
    );
    const toSouth = v128.or(
      i32x4.shr_u(own, 8),
      i32x4.shl(v128.load(alive + at + strideBytes), 24),
    );
    v128.store(east + at, v128.and(v128.load(east + at), v128.and(own, toEast)));
    v128.store(south + at, v128.and(v128.load(south + at), v128.and(own, toSouth)));
  }
}

export function countPassages(east: i32, south: i32, count: i32): i32 {
  let total: i64 = 0;
  for (let at = 0; at < count * 4; at += 8) {
    total += popcnt(load<i64>(east + at)) + popcnt(load<i64>(south + at));
  }
  return i32(total);
}

/** Puts a patch on the board. Two words, one above the other, make a block's 64 bits. */
export function storeBlocks(
  east: i32,
  south: i32,
  stride: i32,
  row: i32,
  col: i32,
  rows: i32,
  cols: i32,
): void {
  for (let down = 0; down < rows; down += 8) {
    let block = blockOf(row + down, col);
    // A row may end in a spare block, which no patch fills.
    if (col == 0) v128.store(block + rowBytes - BLOCK_BYTES, i8x16.splat(0));
    for (let across = 0; across < cols; across += 8, block += BLOCK_BYTES) {
      const upper = down * stride + (across >> 1);
      const lower = upper + 4 * stride;
      store<u32>(block, load<u32>(east + upper));
      store<u32>(block, load<u32>(east + lower), 4);
      store<u32>(block, load<u32>(south + upper), 8);
      store<u32>(block, load<u32>(south + lower), 12);
    }
  }
}

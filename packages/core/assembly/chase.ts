// Follows each dead end that the passes left to its root. What stays is the loops and the routes
// between the ends: in a perfect maze, the answer alone.
import { blockOf, LINE_BYTES, lineOf } from './block';
import { isLone, Move, MOVE_TABLE_BYTES, writeMoves } from './bytes';

/** Dead ends take turns, so that the processor works on many while each waits for memory. */
const AT_ONCE: usize = 128;

let moves: usize = 0;
let tips: usize = 0;
let tipsEnd: usize = 0;
/** The lines still to be looked over for dead ends. */
let cursor: usize = 0;
let scanEnd: usize = 0;

/** Seeks dead ends in rows `from` to `to`, and follows them wherever they lead. */
export function beginChase(from: i32, to: i32, bench: usize): void {
  cursor = lineOf(blockOf(from, 0));
  scanEnd = lineOf(blockOf(to + 7, 0));
  writeMoves((moves = bench));
  tips = tipsEnd = bench + MOVE_TABLE_BYTES;
}

export function isChasing(): bool {
  return cursor < scanEnd || tipsEnd > tips;
}

/** Works on about `budget` cells, and returns how many it pruned. */
export function chase(budget: i32): i32 {
  const table = moves;
  let pruned = 0;
  while (budget > 0 && isChasing()) {
    if (tipsEnd - tips < 2 * AT_ONCE) budget -= gatherTips();
    const end = tipsEnd;
    let kept = tips;
    budget -= i32(end - kept) >> 2;
    for (let at = kept; at < end; at += 4) {
      const cell = load<usize>(at);
      const exit = load<u8>(cell);
      // Rare: it was gathered twice, or met the dead end at the other end of its corridor.
      if (exit == 0) continue;
      store<u8>(cell, 0);
      const move = Move.of(table, cell, exit);
      const next = cell + move.step;
      const left = load<u8>(next) & move.onward;
      store<u8>(next, left);
      store<usize>(kept, next);
      kept += isLone(left) << 2;
      pruned++;
    }
    tipsEnd = kept;
  }
  return pruned;
}

/** Returns how many lines it looked over. */
function gatherTips(): i32 {
  const lone = i8x16(0, -1, -1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0);
  const first = cursor;
  const last = min(scanEnd, first + 1024 * LINE_BYTES);
  const full = tips + 4 * AT_ONCE;
  let line = first;
  let end = tipsEnd;
  for (; line < last && end < full; line += LINE_BYTES) {
    let found = lonesIn(line, lone) | (lonesIn(line + 16, lone) << 16);
    found |= (lonesIn(line + 32, lone) << 32) | (lonesIn(line + 48, lone) << 48);
    // Four are written whether or not there are as many, which spares most lines a wrong guess.
    const after = end + (usize(popcnt(found)) << 2);
    do {
      for (let slot = 0; slot < 4; slot++, end += 4, found &= found - 1) {
        store<usize>(end, line + usize(ctz(found)));
      }
    } while (found != 0);
    end = after;
  }
  cursor = line;
  tipsEnd = end;
  return i32((line - first) / LINE_BYTES);
}

function lonesIn(address: usize, lone: v128): u64 {
  return u64(i8x16.bitmask(i8x16.swizzle(lone, v128.load(address))));
}

// Dead-end filling: follows each dead end that the pruning passes left back to its junction. What stays
// is the loops and the routes between the ends: in a perfect maze, the answer alone.
import { blockOf, LINE_BYTES, lineOf } from './block';
import { isDeadEnd, Move, MOVE_TABLE_BYTES, writeMoves } from './bytes';

/** Dead ends take turns, so that the processor works on many while each waits for memory. */
const AT_ONCE: usize = 128;

let moves: usize = 0;
let tips: usize = 0;
let tipsEnd: usize = 0;
/** The lines still to be looked over for dead ends. */
let cursor: usize = 0;
let scanEnd: usize = 0;

/** Seeks dead ends in rows `from` to `to`, and follows them wherever they lead. */
export function beginFilling(from: i32, to: i32, scratch: usize): void {
  cursor = lineOf(blockOf(from, 0));
  scanEnd = lineOf(blockOf(to + 7, 0));
  writeMoves((moves = scratch));
  tips = tipsEnd = scratch + MOVE_TABLE_BYTES;
}

export function isFilling(): bool {
  return cursor < scanEnd || tipsEnd > tips;
}

/** Works on about `budget` cells, and returns how many it pruned. */
export function fillDeadEnds(budget: i32): i32 {
  const table = moves;
  let pruned = 0;
  while (budget > 0 && isFilling()) {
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
      kept += isDeadEnd(left) << 2;
      pruned++;
    }
    tipsEnd = kept;
  }
  return pruned;
}

/** Returns how many lines it looked over. */
function gatherTips(): i32 {
  const oneExit = i8x16(0, -1, -1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0);
  const first = cursor;
  const last = min(scanEnd, first + 1024 * LINE_BYTES);
  const full = tips + 4 * AT_ONCE;
  let line = first;
  let end = tipsEnd;
  for (; line < last && end < full; line += LINE_BYTES) {
    let found = deadEndsIn(line, oneExit) | (deadEndsIn(line + 16, oneExit) << 16);
    found |= (deadEndsIn(line + 32, oneExit) << 32) | (deadEndsIn(line + 48, oneExit) << 48);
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

function deadEndsIn(address: usize, oneExit: v128): u64 {
  return u64(i8x16.bitmask(i8x16.swizzle(oneExit, v128.load(address))));
}

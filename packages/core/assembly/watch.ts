// One frontier that is fed with seeds as its levels pass, and that lists the watched cells which each level reaches.
// The marks of the second frontier say which cells are still watched.
import { bitOf, BLOCK_BYTES, blockOf, lineOf, rowBytes } from './block';
import { Flood } from './flood';
import { Frontier, Marks } from './frontier';
import { BATCH, beginNextLevel, flood } from './hadlock';

function watchedIn(block: usize): Marks {
  return changetype<Marks>(lineOf(block) + offsetof<Marks>());
}

export function watchCell(row: i32, col: i32): void {
  watchedIn(blockOf(row, col)).seen |= u64(1) << bitOf(row, col);
}

/** The cell joins the level that is to be flooded next. */
export function addSeed(frontier: Frontier, row: i32, col: i32): void {
  const now = frontier.offset + offsetof<Marks>('waitingEven') + 8 * (frontier.level & 1);
  const cell = u64(1) << bitOf(row, col);
  frontier.tail = Flood.send(cell, blockOf(row, col), frontier.offset, now, frontier.tail);
}

export function isWaiting(frontier: Frontier): bool {
  return frontier.head != frontier.tail;
}

/** Floods a level, and writes a row and a column at `out` for each watched cell in it. Returns how many cells. */
export function floodLevel(frontier: Frontier, out: usize): usize {
  let end = listWatched(frontier, out);
  while (isWaiting(frontier)) {
    flood(frontier, BATCH);
    end = listWatched(frontier, end);
  }
  beginNextLevel(frontier);
  return (end - out) >> 3;
}

function listWatched(frontier: Frontier, out: usize): usize {
  for (let turn = frontier.checked; turn != frontier.head; turn += 4) {
    const block = load<usize>(turn);
    let reached = frontier.marksOf(block).seen & watchedIn(block).seen;
    watchedIn(block).seen ^= reached;
    for (; reached != 0; reached &= reached - 1, out += 8) {
      const place = block - blockOf(0, 0);
      const bit = usize(ctz(reached));
      store<u32>(out, 8 * (place / rowBytes) + (bit >> 3));
      store<u32>(out, (8 * (place % rowBytes)) / BLOCK_BYTES + (bit & 7), 4);
    }
  }
  frontier.checked = frontier.head;
  return out;
}

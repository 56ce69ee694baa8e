// The open list of jump-points.ts: a binary heap, with a stack in front for keys that tie with the least.

/** Sums of the same moves in another order differ by rounding, and should still tie. */
const TIE = 1 + 1e-13;
export const ENTRY_BYTES: usize = 16;

@unmanaged
class Entry {
  key: f64;
  /** A tile's row and column. */
  place: u64;
}

/** The heap grows up from `first`, where entry 0 is unused, and the stack grows down from `end`. */
let first: usize = 0;
let end: usize = 0;
let size: usize = 0;
let stackTop: usize = 0;
/** The key of the last place taken. */
export let level: f64 = 0;
export let hasOverflowed = false;

export class OpenList {
  static reset(from: usize, to: usize): void {
    first = from;
    stackTop = end = to;
    size = 0;
    level = -1;
    hasOverflowed = false;
  }

  @inline static isEmpty(): bool {
    return size == 0 && stackTop == end;
  }

  @inline static push(place: u64, key: f64): void {
    const heap = first;
    if (heap + size + 3 * ENTRY_BYTES > stackTop) hasOverflowed = true;
    else if (key <= level * TIE) store<u64>((stackTop -= 8), place);
    else {
      let at = (size += ENTRY_BYTES);
      for (let parent = (at >> 5) << 4; parent > 0; parent = (at >> 5) << 4) {
        if (changetype<Entry>(heap + parent).key <= key) break;
        v128.store(heap + at, v128.load(heap + parent));
        at = parent;
      }
      changetype<Entry>(heap + at).key = key;
      changetype<Entry>(heap + at).place = place;
    }
  }

  /** Floyd's way: the hole goes to the bottom without a branch, and the last entry climbs from there. */
  @inline static pop(): u64 {
    if (stackTop != end) return load<u64>((stackTop += 8) - 8);
    const heap = first;
    const last = size;
    const place = changetype<Entry>(heap + ENTRY_BYTES).place;
    const key = changetype<Entry>(heap + last).key;
    level = changetype<Entry>(heap + ENTRY_BYTES).key;
    size = last - ENTRY_BYTES;
    let at = ENTRY_BYTES;
    for (let child = at << 1; child < last; child = at << 1) {
      child += usize(load<f64>(heap + child, ENTRY_BYTES) < load<f64>(heap + child)) << 4;
      v128.store(heap + at, v128.load(heap + child));
      at = child;
    }
    for (let parent = (at >> 5) << 4; parent > 0; parent = (at >> 5) << 4) {
      if (changetype<Entry>(heap + parent).key <= key) break;
      v128.store(heap + at, v128.load(heap + parent));
      at = parent;
    }
    v128.store(heap + at, v128.load(heap + last));
    return place;
  }
}

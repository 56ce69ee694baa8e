// A block's turn: its waiting cells spread by free moves, and their detours wait for the next level.
import { Block, BLOCK_BYTES, LAST_COL, rowBytes } from './block';
import { Frontier, Marks } from './frontier';

/** A class, since only a method may be marked inline in valid TypeScript. */
export class Flood {
  @inline static run(frontier: Frontier, end: usize, isEastward: bool, isSouthward: bool): void {
    const ifOdd = -u64(frontier.level & 1);
    const now = frontier.offset + offsetof<Marks>('waitingEven') + 8 * (frontier.level & 1);
    const offset = frontier.offset;
    const rowStep = rowBytes;
    const down = isSouthward ? rowStep : -rowStep;
    const across = isEastward ? BLOCK_BYTES : -BLOCK_BYTES;
    let head = frontier.head;
    let tail = frontier.tail;
    let nextTail = frontier.nextTail;
    let visited: u64 = 0;

    while (head != tail) {
      if (head == end) break;
      const at = load<usize>(head);
      head += 4;
      const marks = changetype<Marks>((at << 2) + offset);
      const waiting = (at << 2) + now;
      let cells = load<u64>(waiting) & ~marks.seen;
      store<u64>(waiting, 0);
      if (cells == 0) continue;

      const south = Block.at(at).south;
      const eastInside = Block.at(at).east & ~LAST_COL;
      // A fixed stretch that usually suffices, with moves of one and of two, spares a wrong guess.
      const eastTwice = eastInside & (eastInside >> 1);
      const southTwice = south & (south >> 8);
      let before: u64;
      do {
        cells = Flood.along(cells, eastInside, eastTwice, 1, isEastward);
        cells = Flood.along(cells, south, southTwice, 8, isSouthward);
        cells = Flood.along(cells, eastInside, eastTwice, 1, isEastward);
        before = cells = Flood.along(cells, south, southTwice, 8, isSouthward);
        cells |= Flood.step(cells, eastInside, 1, isEastward);
        cells |= Flood.step(cells, south, 8, isSouthward);
      } while (cells != before);
      cells &= ~marks.seen;
      marks.odd |= cells & ifOdd;
      marks.seen |= cells;
      visited += popcnt(cells);

      const within =
        Flood.step(cells, eastInside, 1, !isEastward) | Flood.step(cells, south, 8, !isSouthward);
      nextTail = Flood.send(within, at, offset, now ^ 8, nextTail);
      nextTail = Flood.send(
        Flood.overSide(cells, at, !isEastward),
        at - across,
        offset,
        now ^ 8,
        nextTail,
      );
      nextTail = Flood.send(
        Flood.overEnd(cells, at, rowStep, !isSouthward),
        at - down,
        offset,
        now ^ 8,
        nextTail,
      );
      tail = Flood.send(Flood.overSide(cells, at, isEastward), at + across, offset, now, tail);
      tail = Flood.send(
        Flood.overEnd(cells, at, rowStep, isSouthward),
        at + down,
        offset,
        now,
        tail,
      );
    }
    frontier.head = head;
    frontier.tail = tail;
    frontier.nextTail = nextTail;
    frontier.visited += u32(visited);
  }

  /** `passages` has the lower bit of each, and the other end is `shift` bits higher. */
  @inline static step(cells: u64, passages: u64, shift: u64, isAscending: bool): u64 {
    return isAscending ? (cells & passages) << shift : (cells >> shift) & passages;
  }

  @inline static along(cells: u64, once: u64, twice: u64, shift: u64, isAscending: bool): u64 {
    cells |= Flood.step(cells, once, shift, isAscending);
    return cells | Flood.step(cells, twice, 2 * shift, isAscending);
  }

  @inline static overSide(cells: u64, at: usize, isEast: bool): u64 {
    return isEast
      ? (cells & Block.at(at).east & LAST_COL) >> 7
      : (cells << 7) & Block.at(at - BLOCK_BYTES).east & LAST_COL;
  }

  @inline static overEnd(cells: u64, at: usize, rowStep: usize, isSouth: bool): u64 {
    return isSouth
      ? (cells & Block.at(at).south) >> 56
      : (cells << 56) & Block.at(at - rowStep).south;
  }

  /** Makes the unseen arrivals wait, and queues their block unless it waits already. It has no branch. */
  @inline static send(arrivals: u64, block: usize, offset: usize, slot: usize, tail: usize): usize {
    const fresh = arrivals & ~changetype<Marks>((block << 2) + offset).seen;
    const earlier = load<u64>((block << 2) + slot);
    store<u64>((block << 2) + slot, earlier | fresh);
    store<usize>(tail, block);
    return select<usize>(select<usize>(tail + 4, tail, fresh != 0), tail, earlier == 0);
  }
}

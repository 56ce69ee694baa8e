// Hadlock's search from both ends, a block at a time. A path is as long as the straight way plus two
// moves for each detour, so level n is all that n detours reach. Within a level moves are free, and flood.
import {
  bitOf,
  Block,
  BLOCK_BYTES,
  blockOf,
  LAST_COL,
  lineOf,
  lineOffset,
  rowBytes,
} from './block';

const enum Outcome {
  Running,
  Contact,
  Exhausted,
}

/** The most turns between looks for the other front. A queue has this much room to spare. */
const BATCH = 256;
/** A spare word after the first front. An atomic update of it by each thread orders their writes. */
const FENCE_OFFSET = 128;

/** What one front knows of one block. The other front's marks lie beside them. */
@unmanaged
export class Marks {
  seen: u64;
  /** The cells seen on an odd level, which is enough to trace a path back. */
  odd: u64;
  /** The cells that wait for their block's turn, on an even level and on an odd one. */
  waitingEven: u64;
  waitingOdd: u64;
}

/** It lives in the board's memory, so any thread can carry on with it. */
@unmanaged
export class Front {
  offset: usize;
  originBlock: usize;
  originBit: i32;
  /** Which way along each axis is free. A move the other way is a detour. */
  isEastward: bool;
  isSouthward: bool;
  level: u32;
  visited: u32;
  /** This level's blocks. Those before `head` have had their turn. */
  queue: usize;
  checked: usize;
  head: usize;
  tail: usize;
  nextQueue: usize;
  nextTail: usize;
  /** A cell that both fronts have seen. */
  contactBlock: usize;
  contactBit: i32;

  @inline marksOf(block: usize): Marks {
    return changetype<Marks>((block << 2) + this.offset);
  }
}

export function clearMarks(from: i32, to: i32): void {
  const first = blockOf(from, 0);
  memory.fill(lineOf(first), 0, (blockOf(to + 7, 0) - first) << 2);
}

/** Side 0 leaves the start and side 1 the goal. Two queues of `queueBytes` lie at `queues`. */
export function beginFront(
  front: Front,
  side: usize,
  row: i32,
  col: i32,
  isEastward: bool,
  isSouthward: bool,
  queues: usize,
  queueBytes: usize,
): void {
  memory.fill(changetype<usize>(front), 0, offsetof<Front>());
  front.offset = lineOffset + side * offsetof<Marks>();
  front.originBlock = blockOf(row, col);
  front.originBit = bitOf(row, col);
  front.isEastward = isEastward;
  front.isSouthward = isSouthward;
  front.queue = front.checked = front.head = queues;
  front.tail = queues + 4;
  front.nextQueue = front.nextTail = queues + queueBytes;
  store<usize>(queues, front.originBlock);
  front.marksOf(front.originBlock).waitingEven = u64(1) << front.originBit;
  // The origin must be seen before the other front can pass over it.
  flood(front, 1);
}

export function visitedBy(front: Front): u32 {
  return front.visited;
}

/** A front goes on to its next level only when it has seen no contact on this one. */
export function advanceFront(front: Front, other: Front, budget: i32): Outcome {
  while (budget > 0) {
    budget -= flood(front, BATCH);
    // Of two threads that mark one cell at once, at least one must see the other's mark.
    if (ASC_FEATURE_THREADS)
      atomic.add<u32>(min(changetype<usize>(front), changetype<usize>(other)), 0, FENCE_OFFSET);
    if (findContact(front, other, 0, 0)) return Outcome.Contact;
    if (front.head != front.tail) continue;
    if (front.nextTail == front.nextQueue) return Outcome.Exhausted;
    const finished = front.queue;
    front.queue = front.checked = front.head = front.nextQueue;
    front.tail = front.nextTail;
    front.nextQueue = front.nextTail = finished;
    front.level++;
  }
  return Outcome.Running;
}

/**
 * Moves a front's contact onto a shortest path, while the other front stands still. Their finished
 * levels do not touch, so only a cell of the other's last finished level can beat the first contact.
 */
export function meet(front: Front, other: Front): void {
  if (front.level == 0 || other.level == 0) return;
  const ifOdd = -u64(other.level & 1);
  while (!findContact(front, other, ifOdd, ~ifOdd) && front.head != front.tail) flood(front, BATCH);
}

/** Looks over the latest turns for a cell that the other front saw, unless on a level to ignore. */
function findContact(front: Front, other: Front, ignoreOdd: u64, ignoreEven: u64): bool {
  for (let turn = front.checked; turn != front.head; turn += 4) {
    const block = load<usize>(turn);
    const theirs = other.marksOf(block);
    let shared = front.marksOf(block).seen & theirs.seen;
    if (shared == 0) continue;
    shared &= ~((theirs.odd & ignoreOdd) | (~theirs.odd & ignoreEven));
    if (shared == 0) continue;
    front.contactBlock = block;
    front.contactBit = i32(ctz(shared));
    return true;
  }
  front.checked = front.head;
  return false;
}

/** Gives up to `budget` blocks of this level their turn, and returns how many. */
function flood(front: Front, budget: u32): u32 {
  // A block waits only once at a time, so this keeps a queue under twice their number.
  const waiting = front.tail - front.head;
  if (front.head - front.queue > waiting + 4 * BATCH) {
    memory.copy(front.queue, front.head, waiting);
    front.checked = front.head = front.queue;
    front.tail = front.queue + waiting;
  }
  const first = front.head;
  const end = first + 4 * budget;
  // V8 hoists nothing out of a WebAssembly loop, so each direction has a copy with its own constants.
  if (front.isEastward) {
    if (front.isSouthward) Flood.run(front, end, true, true);
    else Flood.run(front, end, true, false);
  } else if (front.isSouthward) Flood.run(front, end, false, true);
  else Flood.run(front, end, false, false);
  return u32(front.head - first) >> 2;
}

/** A class, since only a method may be marked inline in valid TypeScript. */
class Flood {
  @inline static run(front: Front, end: usize, isEastward: bool, isSouthward: bool): void {
    const ifOdd = -u64(front.level & 1);
    const now = front.offset + offsetof<Marks>('waitingEven') + 8 * (front.level & 1);
    const offset = front.offset;
    const rowStep = rowBytes;
    const down = isSouthward ? rowStep : -rowStep;
    const across = isEastward ? BLOCK_BYTES : -BLOCK_BYTES;
    let head = front.head;
    let tail = front.tail;
    let nextTail = front.nextTail;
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
    front.head = head;
    front.tail = tail;
    front.nextTail = nextTail;
    front.visited += u32(visited);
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

// Hadlock's search from both ends, a block at a time. A path is as long as the straight way plus two
// moves for each detour, so level n is all that n detours reach. Within a level moves are free, and flood.
import { bitOf, blockOf, lineOf, lineOffset } from './block';
import { Flood } from './flood';
import { Front, Marks } from './front';

const enum Outcome {
  Running,
  Contact,
  Exhausted,
}

/** The most turns between looks for the other front. A queue has this much room to spare. */
const BATCH = 256;
/** A spare word after the first front. An atomic update of it by each thread orders their writes. */
const FENCE_OFFSET = 128;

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

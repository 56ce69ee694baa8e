// Hadlock's search from both ends, a block at a time. A path is as long as the straight way plus two
// moves for each detour, so level n is all that n detours reach. Within a level moves are free, and flood.
// docs/auto.md proves that the two bitboard frontiers meet on a shortest path.
import { bitOf, blockOf, lineOf, lineOffset } from './block';
import { Flood } from './flood';
import { Frontier, Marks } from './frontier';

const enum Outcome {
  Running,
  Contact,
  Exhausted,
}

/** The most turns between looks for the other frontier. A queue has this much room to spare. */
export const BATCH = 256;
/** A spare word after the first frontier. An atomic update of it by each thread orders their writes. */
const FENCE_OFFSET = 128;

export function clearMarks(from: i32, to: i32): void {
  const first = blockOf(from, 0);
  memory.fill(lineOf(first), 0, (blockOf(to + 7, 0) - first) << 2);
}

/** End 0 is the start and end 1 the goal. Two queues of `queueBytes` lie at `queues`. */
export function beginFrontier(
  frontier: Frontier,
  end: usize,
  row: i32,
  col: i32,
  isEastward: bool,
  isSouthward: bool,
  queues: usize,
  queueBytes: usize,
): void {
  memory.fill(changetype<usize>(frontier), 0, offsetof<Frontier>());
  frontier.offset = lineOffset + end * offsetof<Marks>();
  frontier.originBlock = blockOf(row, col);
  frontier.originBit = bitOf(row, col);
  frontier.isEastward = isEastward;
  frontier.isSouthward = isSouthward;
  frontier.queue = frontier.checked = frontier.head = queues;
  frontier.tail = queues + 4;
  frontier.nextQueue = frontier.nextTail = queues + queueBytes;
  store<usize>(queues, frontier.originBlock);
  frontier.marksOf(frontier.originBlock).waitingEven = u64(1) << frontier.originBit;
  // The origin must be seen before the other frontier can pass over it.
  flood(frontier, 1);
}

export function levelOf(frontier: Frontier): u32 {
  return frontier.level;
}

export function visitedBy(frontier: Frontier): u32 {
  return frontier.visited;
}

export function advanceFrontier(frontier: Frontier, other: Frontier, budget: i32): Outcome {
  let outcome = Outcome.Running;
  while (budget > 0 && outcome == Outcome.Running) {
    budget -= flood(frontier, BATCH);
    outcome = checkFrontier(frontier, other);
  }
  return outcome;
}

/** Follows each flood. A frontier goes on to its next level only when it has seen no contact on this one. */
export function checkFrontier(frontier: Frontier, other: Frontier): Outcome {
  // A memory fence: of two threads that mark one cell at once, at least one must see the other's mark.
  if (ASC_FEATURE_THREADS)
    atomic.add<u32>(min(changetype<usize>(frontier), changetype<usize>(other)), 0, FENCE_OFFSET);
  if (findContact(frontier, other, 0, 0)) return Outcome.Contact;
  if (frontier.head != frontier.tail) return Outcome.Running;
  if (frontier.nextTail == frontier.nextQueue) return Outcome.Exhausted;
  beginNextLevel(frontier);
  return Outcome.Running;
}

export function beginNextLevel(frontier: Frontier): void {
  const finished = frontier.queue;
  frontier.queue = frontier.checked = frontier.head = frontier.nextQueue;
  frontier.tail = frontier.nextTail;
  frontier.nextQueue = frontier.nextTail = finished;
  frontier.level++;
}

/**
 * Moves a frontier's contact onto a shortest path, while the other frontier stands still. Their finished
 * levels do not touch, so only a cell of the other's last finished level can beat the first contact.
 */
export function meet(frontier: Frontier, other: Frontier): void {
  if (frontier.level == 0 || other.level == 0) return;
  const ifOdd = -u64(other.level & 1);
  while (!findContact(frontier, other, ifOdd, ~ifOdd) && frontier.head != frontier.tail)
    flood(frontier, BATCH);
}

/** Looks over the latest turns for a cell that the other frontier saw, unless on a level to ignore. */
function findContact(frontier: Frontier, other: Frontier, ignoreOdd: u64, ignoreEven: u64): bool {
  for (let turn = frontier.checked; turn != frontier.head; turn += 4) {
    const block = load<usize>(turn);
    const theirs = other.marksOf(block);
    let shared = frontier.marksOf(block).seen & theirs.seen;
    if (shared == 0) continue;
    shared &= ~((theirs.odd & ignoreOdd) | (~theirs.odd & ignoreEven));
    if (shared == 0) continue;
    frontier.contactBlock = block;
    frontier.contactBit = i32(ctz(shared));
    return true;
  }
  frontier.checked = frontier.head;
  return false;
}

/** Gives up to `budget` blocks of this level their turn, and returns how many. */
export function flood(frontier: Frontier, budget: u32): u32 {
  // A block waits only once at a time, so this keeps a queue under twice their number.
  const waiting = frontier.tail - frontier.head;
  if (frontier.head - frontier.queue > waiting + 4 * BATCH) {
    memory.copy(frontier.queue, frontier.head, waiting);
    frontier.checked = frontier.head = frontier.queue;
    frontier.tail = frontier.queue + waiting;
  }
  const first = frontier.head;
  const end = first + 4 * budget;
  // V8 hoists nothing out of a WebAssembly loop, so each direction has a copy with its own constants.
  if (frontier.isEastward) {
    if (frontier.isSouthward) Flood.run(frontier, end, true, true);
    else Flood.run(frontier, end, true, false);
  } else if (frontier.isSouthward) Flood.run(frontier, end, false, true);
  else Flood.run(frontier, end, false, false);
  return u32(frontier.head - first) >> 2;
}

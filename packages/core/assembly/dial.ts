// Dijkstra's algorithm from both ends at once, on Dial's buckets, for weights of a byte.
// A weight is paid on entering a cell, so the first end to reach a cell does so most cheaply, and owns it.
// No cost is stored: a cell's key is the bucket that it waits in. docs/auto.md has the rest.
import { byteOf, Move, MOVE_TABLE_BYTES, writeMoves } from './bytes';
import { Outcome } from './outcome';

/** Above its exits, a cell's byte has the heading that reached it and its owner. A visit clears the exits. */
const EXITS: u32 = 15;
const HEADING_SHIFT: u32 = 4;
const STARTS: u32 = 64;
const GOALS: u32 = 128;
const OWNERS: u32 = STARTS | GOALS;

@unmanaged
class Bucket {
  first: usize;
  tail: usize;
  /** Short of its true end by the most that one visit can add. */
  limit: usize;

  @inline static of(ring: usize, mask: u32, key: u32): Bucket {
    return changetype<Bucket>(ring + usize((key & mask) << 4));
  }
}

let moves: usize = 0;
let ring: usize = 0;
let ringMask: u32 = 0;
let weightOffset: usize = 0;
let most: i64 = 0;
let key: i64 = 0;
/** The last key at which each end visited a cell. */
let startKey: i64 = 0;
let goalKey: i64 = 0;
let visits: i32 = 0;
/** The cheapest way across so far: its cost, and the move from the start's cells to the goal's. */
let best: i64 = 0;
let bridge: usize = 0;
let bridgeHeading: u32 = 0;
let traced: usize = 0;

/** Lays a patch of weights, in rows of `width`, beside the cells' bytes. */
export function storeWeights(
  from: usize,
  width: usize,
  row: i32,
  col: i32,
  rows: i32,
  cols: i32,
  offset: usize,
): void {
  for (let down = 0; down < rows; down++, from += width) {
    const to = byteOf(row + down, col) + offset;
    for (let across: usize = 0; across < usize(cols); across += 8)
      store<u64>(to + (across << 3), load<u64>(from + across));
  }
}

export function beginDial(
  offset: usize,
  mostWeight: u32,
  scratch: usize,
  buckets: usize,
  bucketBytes: usize,
): void {
  writeMoves((moves = scratch));
  ring = scratch + MOVE_TABLE_BYTES;
  ringMask = u32(-1) >> clz(mostWeight | 1);
  // An odd number of cache lines each, so that their tails do not compete for one place in the cache.
  const size = ((bucketBytes / (ringMask + 1) / 64 - 1) | 1) * 64;
  for (let index: u32 = 0; index <= ringMask; index++) {
    const bucket = Bucket.of(ring, ringMask, index);
    bucket.first = bucket.tail = buckets + usize(index) * size;
    bucket.limit = bucket.first + size - 24;
  }
  weightOffset = offset;
  most = mostWeight;
  key = startKey = goalKey = 0;
  best = i64.MAX_VALUE;
}

/** No cell may be added twice, and a bucket must have room for them all. The start's weight is not paid. */
export function addDialEnd(row: i32, col: i32, isGoal: bool): void {
  const cell = byteOf(row, col);
  const bucket = Bucket.of(ring, ringMask, isGoal ? load<u8>(cell + weightOffset) : 0);
  store<u8>(cell, (load<u8>(cell) & EXITS) | (isGoal ? GOALS : STARTS));
  store<usize>(bucket.tail, cell);
  bucket.tail += 4;
}

/** How many cells the last `advanceDial` visited. */
export function dialVisits(): i32 {
  return visits;
}

/** Empties whole buckets until about `budget` cells are visited. */
export function advanceDial(budget: i32): Outcome {
  for (visits = 0; visits < budget; key++) {
    // The two cells of a crossing not yet seen have keys of at least `key` and `key - most`.
    if (2 * key - most >= best || key - min(startKey, goalKey) > most)
      return best == i64.MAX_VALUE ? Outcome.Unreachable : Outcome.Found;
    if (!Visit.bucket()) return Outcome.OutOfRoom;
  }
  return Outcome.Running;
}

/** A class, since only a method may be marked inline in valid TypeScript. */
class Visit {
  /** False if a bucket is full. */
  @inline static bucket(): bool {
    const table = moves;
    const buckets = ring;
    const mask = ringMask;
    const offset = weightOffset;
    const now = u32(key);
    const bucket = Bucket.of(buckets, mask, now);
    let owners: u32 = 0;
    let head = bucket.first;
    for (; head < bucket.tail; head += 4) {
      const cell = load<usize>(head);
      const byte = u32(load<u8>(cell));
      const owner = byte & OWNERS;
      owners |= owner;
      store<u8>(cell, byte & ~EXITS);
      // Its weight is spent, which leaves room for the low bits of its key.
      store<u8>(cell + offset, now);
      for (let open = byte & EXITS; open != 0; open &= open - 1) {
        const move = Move.of(table, cell, open & -open);
        const next = cell + move.step;
        const known = u32(load<u8>(next));
        if ((known & (OWNERS | EXITS)) == (owner ^ OWNERS)) cross(cell, next, move.heading, owner);
        // Without a branch: every neighbour is written to its bucket, which keeps only a new one.
        const ifNew = -u32(known < STARTS);
        const reached = (known & move.onward) | owner | (u32(move.heading) << HEADING_SHIFT);
        store<u8>(next, select<u32>(reached, known, ifNew));
        const later = Bucket.of(buckets, mask, now + load<u8>(next + offset));
        const tail = later.tail;
        if (tail > later.limit) return false;
        store<usize>(tail, next);
        later.tail = tail + (ifNew & 4);
      }
    }
    visits += i32(head - bucket.first) >> 2;
    bucket.tail = bucket.first;
    if (owners & STARTS) startKey = key;
    if (owners & GOALS) goalKey = key;
    return true;
  }
}

function cross(cell: usize, next: usize, heading: u32, owner: u32): void {
  const cost = 2 * key - ((key - load<u8>(next + weightOffset)) & 255);
  if (cost >= best) return;
  best = cost;
  bridge = owner == STARTS ? cell : next;
  bridgeHeading = owner == STARTS ? heading : heading ^ 2;
}

/** Before tracing: a trace stops at a cell with no owner. */
export function disownDialEnd(row: i32, col: i32): void {
  store<u8>(byteOf(row, col), 0);
}

/** End 0 is the start and end 1 the goal. Returns the heading of the move between their two parts. */
export function beginDialTrace(end: i32): u32 {
  traced = end == 0 ? bridge : bridge + Move.of(moves, bridge, 1 << bridgeHeading).step;
  return bridgeHeading;
}

/** Goes back towards an end, and returns how many headings it wrote. */
export function traceDial(out: usize, room: usize): usize {
  let length: usize = 0;
  for (; length < room && load<u8>(traced) != 0; length++) {
    const heading = ((u32(load<u8>(traced)) >> HEADING_SHIFT) & 3) ^ 2;
    store<u8>(out + length, heading);
    traced += Move.of(moves, traced, 1 << heading).step;
  }
  return length;
}

export function isDialTraceAt(row: i32, col: i32): bool {
  return traced == byteOf(row, col);
}

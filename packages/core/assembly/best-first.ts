// Dijkstra's algorithm and A* on unsorted buckets, for any weights and diagonals. A cell whose cost falls is
// visited again, and the goal's bucket is emptied before the search ends, so the order within a bucket is free.
// A chunk of it goes through three loops, none of which has a branch that depends on the maze.
import { costs, forgetCosts, landmarks, makeReady, moves, Place, weights } from './board';
import { Buckets, chunksInUse, isOutOfRoom, resetBuckets } from './buckets';
import { factors, firstPlace, Key, lastPlace, setLandmarks } from './estimates';
import { Outcome } from './outcome';

// Tables at fixed addresses, which cost no register.
/** For each heading, in 8 bytes: its length, and what it adds to a place. */
const LENGTHS: usize = 0;
const PLACE_STEPS: usize = 64;
/** For each column of a stripe, and then for each heading in 8 bytes: how far away that neighbour's cost is. */
const COST_STEPS: usize = 128;
/** For each set of moves, in 8 bytes: each of its headings times 8. */
const HEADINGS: usize = 20480;
/** The `Visit`s of a chunk. */
const VISITS: usize = 22528;
/** Each move that looked better: the number of its visit in the high byte, and its heading times 8 in the low. */
const OFFERS: usize = 26624;

/** The bytes from a cost to the one below it. */
const ROW = 128;
const SQRT2: f64 = 1.4142135623730951;
/** Sums of the same moves in another order differ by rounding, and a cost must fall by more than that. */
const HIGHER: f64 = 1 + 1e-13;
/** The same in units of the last place. */
const ROUNDING: i64 = 256;
const UNREACHED: u32 = 0x7ff00000;
/** Keys are in fixed point, with so many bits below the number of the bucket. Only their low 32 bits are kept. */
const FRACTION = 8;
/** Adding it leaves in the low bits a whole number that is a little lower. */
const TO_WHOLE: f64 = 6755399441055743;

@unmanaged
class Visit {
  place: i32;
  /** The address of its cost. */
  at: usize;
  cost: f64;
  /** Backwards, what a straight move costs. */
  weight: f64;
  legal: i32;
}

// The loops are compiled for each of these, which `sizeof` tells apart at compile time.
type Backward = u8;
type Forward = u16;
type Blind = u8;
type ByBox = u16;
type ByLattice = u32;
type ByLandmarks = u64;

const enum Estimate {
  None,
  Box,
  Lattice,
  Landmarks,
}

/** Backwards, a move costs what the cell that it leaves weighs. */
let isBackward = false;
let keysAUnit: f64 = 0;
let estimate = Estimate.None;
/** How many buckets a key may lie below the one under way. Above 0 the search is greedy, and visits no cell twice. */
let mostBehind = 0;
let target = 0;
/** The number of the bucket under way, whole and in its low bits. */
let level: f64 = 0;
let bucket = 0;
let visits = 0;
let reached = 0;
let wanted = 0;

export function makeTables(): void {
  for (let set = 0; set < 256; set++) {
    let at = HEADINGS + 8 * set;
    for (let rest = set; rest; rest &= rest - 1) store<u8>(at++, 8 * ctz(rest));
  }
  for (let heading = 0; heading < 8; heading++) {
    // North, east, south and west, then clockwise from northeast, each as 1 more in two bits.
    const down = ((0x2864 >> (2 * heading)) & 3) - 1;
    const across = ((0x0a19 >> (2 * heading)) & 3) - 1;
    store<f64>(8 * heading, heading < 4 ? 1 : SQRT2, LENGTHS);
    store<i32>(8 * heading, (down << 16) + across, PLACE_STEPS);
    for (let place = 0x10010; place < 0x10020; place++) {
      const step = Place.cellOf(place + (down << 16) + across) - Place.cellOf(place);
      store<i32>(64 * (place & 15) + 8 * heading, 8 * step, COST_STEPS);
    }
  }
}

/** The estimates must be set up for the same `keysAUnit`. */
export function beginBestFirst(
  backward: bool,
  kind: Estimate,
  isGreedy: bool,
  perUnit: f64,
  buckets: i32,
  queue: usize,
  queueEnd: usize,
): void {
  isBackward = backward;
  estimate = kind;
  mostBehind = isGreedy ? buckets >> 1 : 0;
  keysAUnit = perUnit;
  level = bucket = visits = reached = 0;
  target = -1;
  forgetCosts();
  resetBuckets(buckets, queue, queueEnd);
}

/** The search ends at this place, which must be ready. `landmarkUnit` is the cost of one unit of the bounds. */
export function setTarget(place: i32, landmarkUnit: f64): void {
  target = Place.cellOf(place);
  setLandmarks(landmarks + 32 * target, landmarkUnit * keysAUnit);
}

/** Its patch must be ready. With an estimate there is only one, and its key is returned. */
export function addOrigin(place: i32): i32 {
  const cell = Place.cellOf(place);
  let key = estimate == Estimate.Lattice ? Key.lattice(place) : 0;
  if (estimate == Estimate.Box || estimate == Estimate.Landmarks)
    key = Key.box(place, i32x4.splat(firstPlace), i32x4.splat(lastPlace), i32x4.splat(factors));
  if (estimate == Estimate.Landmarks) key = Key.landmark(landmarks + 32 * cell, key);
  level = bucket = key >> FRACTION;
  store<f64>(costs + 8 * cell, 0);
  Buckets.push(bucket, place, 0, true);
  reached++;
  return key;
}

export function bestFirstVisits(): i32 {
  return visits;
}

export function bestFirstReached(): i32 {
  return reached;
}

/** After `NeedsPatch`, a place in that patch. */
export function wantedPlace(): i32 {
  return wanted;
}

/** Goes on until it has made so many visits in all, or until no key is below `limit` or the goal's cost. */
export function advanceBestFirst(until: i32, limit: f64): Outcome {
  while (visits < until) {
    if (chunksInUse == 0) return Outcome.Unreachable;
    const current = bucket;
    const chunk = Buckets.firstChunk(current);
    if (!chunk) {
      bucket++;
      level++;
      const best = target < 0 ? limit : min(limit, load<f64>(costs + 8 * target));
      if (level * <f64>((<i32>1) << FRACTION) > best * keysAUnit) return Outcome.Found;
      continue;
    }
    const count = gather(chunk + 8, Buckets.endOfFirstChunk(current, chunk));
    if (count < 0) {
      if (makeReady(wanted)) continue;
      return Outcome.NeedsPatch;
    }
    Buckets.dropFirstChunk(current, chunk);
    visits += count;
    if (mostBehind) closeAll(count);
    const end = isBackward ? listOffers<Backward>(count) : listOffers<Forward>(count);
    if (isBackward) relaxAll<Backward>(end);
    else relaxAll<Forward>(end);
    if (isOutOfRoom) return Outcome.OutOfRoom;
  }
  return Outcome.Running;
}

function relaxAll<Way>(end: usize): void {
  if (estimate == Estimate.None) relax<Way, Blind>(end);
  else if (estimate == Estimate.Box) relax<Way, ByBox>(end);
  else if (estimate == Estimate.Lattice) relax<Way, ByLattice>(end);
  else relax<Backward, ByLandmarks>(end);
}

// Each loop copies the module's variables that it uses most, since V8 would read them again after every store.

/** Leaves out the stale entries. It returns how many are left, or -1 if a patch is not ready. */
function gather(from: usize, to: usize): i32 {
  const costsAt = costs;
  const movesAt = moves;
  const weightsAt = weights;
  let end: usize = 0;
  for (let entry = from; entry < to; entry += 8) {
    const place = load<i32>(entry);
    const cell = Place.cellOf(place);
    const at = costsAt + 8 * cell;
    const legal = load<u8>(movesAt + cell);
    if (!legal && !Place.isReady((wanted = place))) return -1;
    store<i32>(end, place, VISITS + offsetof<Visit>('place'));
    store<usize>(end, at, VISITS + offsetof<Visit>('at'));
    store<i32>(end, legal, VISITS + offsetof<Visit>('legal'));
    // This loop is short, so it waits for the most weights at once.
    store<f64>(end, load<f64>(weightsAt + 8 * cell), VISITS + offsetof<Visit>('weight'));
    end += (<usize>(Relax.tagAt(at) == load<i32>(entry, 4))) << 5;
  }
  return <i32>(end >> 5);
}

/** A cell without moves passes on no later gain. `restoreMoves` undoes this. */
function closeAll(count: i32): void {
  for (let address = VISITS; address < VISITS + (count << 5); address += 32) {
    const visit = changetype<Visit>(address);
    visits -= <i32>!visit.legal;
    store<u8>(moves + ((visit.at - costs) >> 3), 0);
  }
}

/** Compares each cell with its neighbours, and lists the moves that would gain. It returns the end of that list. */
function listOffers<Way>(count: i32): usize {
  const toWeights = weights - costs;
  const next = i16x8.splat(256);
  let number = i16x8.splat(0);
  let end: usize = 0;
  for (let address = VISITS; address < VISITS + (count << 5); address += 32) {
    const visit = changetype<Visit>(address);
    const at = visit.at;
    const cost = (visit.cost = load<f64>(at));
    const weight = sizeof<Way>() == sizeof<Backward>() ? visit.weight : 1;
    const set =
      visit.legal & Relax.gainsAround<Way>(at, (visit.place & 15) << 6, cost, weight, toWeights);
    v128.store(end, v128.or(v128.load_ext<u8>(8 * set, HEADINGS), number), OFFERS);
    end += 2 * popcnt(set);
    number = i16x8.add(number, next);
  }
  return end;
}

/** Stores and queues each offer that is still better, now that those before it are in. */
function relax<Way, Aim>(end: usize): void {
  const current = bucket;
  const toWeights = weights - costs;
  const perUnit = keysAUnit;
  const offset = TO_WHOLE - <f64>(current << FRACTION);
  const first = i32x4.splat(firstPlace);
  const last = i32x4.splat(lastPlace);
  const both = i32x4.splat(factors);
  let fresh = 0;
  for (let entry: usize = 0; entry < end; entry += 2) {
    const visit = (<usize>load<u8>(entry, OFFERS + 1)) << 5;
    const heading = <usize>load<u8>(entry, OFFERS);
    const from = load<i32>(visit, VISITS + offsetof<Visit>('place'));
    const at =
      load<usize>(visit, VISITS + offsetof<Visit>('at')) +
      load<i32>(((from & 15) << 6) + heading, COST_STEPS);
    const place = from + load<i32>(heading, PLACE_STEPS);
    const weight =
      sizeof<Way>() == sizeof<Backward>()
        ? load<f64>(visit, VISITS + offsetof<Visit>('weight'))
        : load<f64>(at + toWeights);
    const offer =
      load<f64>(visit, VISITS + offsetof<Visit>('cost')) + weight * load<f64>(heading, LENGTHS);
    // Costs are never negative, so their bits are in the same order.
    const bits = reinterpret<i64>(offer);
    const known = load<i64>(at);
    const gains = bits + ROUNDING < known;
    store<i64>(at, known + ((bits - known) & -(<i64>gains)));
    let key = <i32>reinterpret<i64>(offer * perUnit + offset);
    if (sizeof<Aim>() == sizeof<ByBox>()) key += Key.box(place, first, last, both);
    if (sizeof<Aim>() == sizeof<ByLattice>()) key += Key.lattice(place);
    if (sizeof<Aim>() == sizeof<ByLandmarks>())
      key += Key.landmark(landmarks + 4 * (at - costs), Key.box(place, first, last, both));
    if (sizeof<Aim>() != sizeof<Blind>()) fresh += <i32>(<u32>(known >> 32) == UNREACHED);
    // A key past the ring is merely visited early.
    let ahead = key >> FRACTION;
    if (ahead < 0) ahead = Relax.fallBack(current, ahead);
    Buckets.push(current + ahead, place, <i32>(bits >> 24), gains);
  }
  reached += fresh;
}

/** A class, since only a method may be marked inline in valid TypeScript. */
class Relax {
  /** Some bits of a cost, which tell the latest entry of a cell from its stale ones. A false match only wastes a visit. */
  @inline static tagAt(at: usize): i32 {
    return load<i32>(at, 3);
  }

  /** For a key below the bucket under way. Unless the search is greedy, only rounding put it there. */
  @inline static fallBack(current: i32, ahead: i32): i32 {
    const allowed = max(ahead, -mostBehind);
    const fall = max(bucket - (current + allowed), 0);
    bucket -= fall;
    level -= fall;
    return allowed;
  }

  /** A bit for each of the eight neighbours that would be cheaper by way of this cell, whether or not the move is legal. */
  @inline static gainsAround<Way>(
    at: usize,
    steps: usize,
    cost: f64,
    weight: f64,
    toWeights: usize,
  ): i32 {
    const east = at + load<i32>(steps, COST_STEPS + 8);
    const west = at + load<i32>(steps, COST_STEPS + 24);
    const from = f64x2.splat(cost * HIGHER);
    const straight = f64x2.splat(weight);
    const diagonal = f64x2.splat(weight * SQRT2);
    const sides = i32x4.shuffle(
      Relax.gains<Way>(at - ROW, east, from, straight, toWeights),
      Relax.gains<Way>(at + ROW, west, from, straight, toWeights),
      0,
      2,
      4,
      6,
    );
    const corners = i32x4.shuffle(
      Relax.gains<Way>(east - ROW, east + ROW, from, diagonal, toWeights),
      Relax.gains<Way>(west + ROW, west - ROW, from, diagonal, toWeights),
      0,
      2,
      4,
      6,
    );
    return i16x8.bitmask(i16x8.narrow_i32x4_s(sides, corners));
  }

  /** For the costs at two addresses. Forwards, `step` is only a length. */
  @inline static gains<Way>(
    first: usize,
    second: usize,
    from: v128,
    step: v128,
    toWeights: usize,
  ): v128 {
    const move =
      sizeof<Way>() == sizeof<Backward>()
        ? step
        : f64x2.mul(step, Relax.pair(first + toWeights, second + toWeights));
    return f64x2.lt(f64x2.add(from, move), Relax.pair(first, second));
  }

  @inline static pair(first: usize, second: usize): v128 {
    return v128.load_lane<u64>(second, v128.load_zero<u64>(first), 1);
  }
}

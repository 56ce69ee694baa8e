// The search of src/engines/jump-points/jump-point-search.ts, for one start and one goal with diagonals.
// It reads copies of the same planes. A tile is known by the number of its bit in the plane of open tiles.
import { hasOverflowed, level, OpenList } from './jump-heap';
import { Outcome } from './outcome';

const LOWER = 1 - 1e-12;
const QUEUED: u32 = 8;
const MOVES_SHIFT: u32 = 4;
const SLACK: f64 = 2;
const GROWTH: f64 = 0.25;

@unmanaged
class Node {
  cost: f64;
  /** The search that wrote the rest, which spares clearing them. */
  stamp: u32;
  /** The heading that reached it, whether it is queued, and the moves back to its parent. */
  mark: u32;
}

/** Eight of these lie at address 0. The bit of a straight heading's stop is `origin + row * perRow + col * perCol`. */
@unmanaged
class Course {
  stops: usize;
  origin: i32;
  perRow: i32;
  perCol: i32;
  rowStep: i32;
  colStep: i32;
  step: i32;

  @inline static of(heading: u32): Course {
    return changetype<Course>(usize(heading << 5));
  }
}

let open: usize = 0;
let nodes: usize = 0;
let lineBits: i32 = 0;
let stamp: u32 = 0;
let goalRow: i32 = 0;
let goalCol: i32 = 0;
let firstKey: f64 = 0;
let horizon: f64 = 0;
let visits: i32 = 0;

export function layOutJumps(openPlane: usize, nodeTable: usize, wordsPerLine: i32): void {
  open = openPlane;
  nodes = nodeTable;
  lineBits = 32 * wordsPerLine;
}

export function setCourse(
  heading: u32,
  rowStep: i32,
  colStep: i32,
  stops: usize,
  origin: i32,
  perRow: i32,
  perCol: i32,
): void {
  const course = Course.of(heading);
  course.stops = stops;
  course.origin = origin;
  course.perRow = perRow;
  course.perCol = perCol;
  course.rowStep = rowStep;
  course.colStep = colStep;
  course.step = rowStep * lineBits + colStep;
}

export function beginJumps(
  row: i32,
  col: i32,
  toRow: i32,
  toCol: i32,
  heap: usize,
  heapEnd: usize,
): void {
  if (stamp == u32.MAX_VALUE) memory.fill(nodes, 0, heap - nodes);
  stamp = (stamp % u32.MAX_VALUE) + 1;
  goalRow = toRow;
  goalCol = toCol;
  firstKey = Jump.estimate(row, col);
  OpenList.reset(heap, heapEnd);
  Jump.offer(Jump.tileOf(row, col), row, col, 0, 0);
}

/** How many jump points the last `advanceJumps` visited. */
export function jumpVisits(): i32 {
  return visits;
}

export function advanceJumps(budget: i32): Outcome {
  for (visits = 0; visits < budget;) {
    if (hasOverflowed) return Outcome.OutOfRoom;
    if (OpenList.isEmpty()) return Outcome.Unreachable;
    const place = OpenList.pop();
    const row = i32(place >> 32);
    const col = i32(place);
    const node = Jump.nodeOf(Jump.tileOf(row, col));
    if (!(node.mark & QUEUED)) continue;
    node.mark &= ~QUEUED;
    visits++;
    if (((row ^ goalRow) | (col ^ goalCol)) == 0) return Outcome.Found;
    Jump.expand(row, col, node.cost, node.mark);
  }
  return Outcome.Running;
}

/** Writes the path's headings so that they end at `end`, and returns where they begin. */
export function traceJumps(end: usize): usize {
  for (let tile = Jump.tileOf(goalRow, goalCol); ;) {
    const mark = Jump.nodeOf(tile).mark;
    const moves = mark >> MOVES_SHIFT;
    if (moves == 0) break;
    // Whole vectors, which may spill over into room that the next jump back will fill.
    for (let at = end; at > end - moves; at -= 16) v128.store(at - 16, i8x16.splat(i8(mark & 7)));
    end -= moves;
    tile -= moves * Course.of(mark & 7).step;
  }
  return end;
}

/** A class, since only a method may be marked inline in valid TypeScript. */
class Jump {
  @inline static tileOf(row: i32, col: i32): i32 {
    return (row + 1) * lineBits + 32 + col;
  }

  @inline static nodeOf(tile: i32): Node {
    return changetype<Node>(nodes + usize(tile << 4));
  }

  /** A tile's bit in the lowest place, and those of the tiles east of it above that. */
  @inline static bits(plane: usize, tile: i32): u32 {
    return u32(load<u16>(plane + usize(tile >> 3))) >> (tile & 7);
  }

  @inline static estimate(row: i32, col: i32): f64 {
    const down = abs(row - goalRow);
    const across = abs(col - goalCol);
    return f64(max(down, across)) + (Math.SQRT2 - 1) * f64(min(down, across));
  }

  @inline static expand(row: i32, col: i32, cost: f64, mark: u32): void {
    const tile = Jump.tileOf(row, col);
    const above = Jump.bits(open, tile - lineBits - 1);
    const beside = Jump.bits(open, tile - 1);
    const below = Jump.bits(open, tile + lineBits - 1);
    const sides =
      ((above >> 1) & 1) | ((beside >> 1) & 2) | ((below << 1) & 4) | ((beside << 3) & 8);
    const corners =
      ((above >> 2) & 1) | ((below >> 1) & 2) | ((below << 2) & 4) | ((above << 3) & 8);
    // The pruning rules, with the four sides laid out twice so that a shift turns them.
    const turn = mark & 3;
    const behind = ~((corners * 17) >> turn);
    const ahead = mark & 4 ? 3 : 1 | (behind & 2) | ((behind & 4) << 1);
    const straight = mark == 0 ? sides : sides & ((ahead << turn) | ((ahead << turn) >> 4));
    horizon = level + SLACK + GROWTH * (level - firstKey);
    for (let ways = straight; ways != 0; ways &= ways - 1)
      Jump.scan(tile, row, col, cost, ctz(ways));
    for (let ways = straight & ((straight * 17) >> 1) & corners; ways != 0; ways &= ways - 1)
      Jump.sweep(tile, row, col, cost, 4 + ctz(ways));
  }

  /** Offers the next jump point in a straight line, unless a wall comes first. */
  @inline static scan(tile: i32, row: i32, col: i32, cost: f64, heading: u32): void {
    const course = Course.of(heading);
    const bit = course.origin + row * course.perRow + col * course.perCol + 1;
    let word = course.stops + usize((bit >> 5) << 2);
    let moves = 1 - (bit & 31);
    let stops = load<u32>(word) & (u32(-1) >> bit);
    for (; stops == 0; moves += 32) stops = load<u32>((word += 4));
    moves += clz(stops);
    const down = goalRow - row;
    const across = goalCol - col;
    if (down * course.colStep == across * course.rowStep) {
      const toGoal = down * course.rowStep + across * course.colStep;
      if (toGoal > 0) moves = min(moves, toGoal);
    }
    tile += moves * course.step;
    if (Jump.bits(open, tile) & 1) {
      const mark = heading | (moves << MOVES_SHIFT);
      Jump.offer(
        tile,
        row + moves * course.rowStep,
        col + moves * course.colStep,
        cost + moves,
        mark,
      );
    }
  }

  @inline static sweep(tile: i32, fromRow: i32, fromCol: i32, costSoFar: f64, heading: u32): void {
    const course = Course.of(heading);
    const stops = course.stops;
    const step = course.step;
    // It must also stop in line with the goal. Where the goal lies behind, that is never.
    const toRow = u32((goalRow - fromRow) * course.rowStep);
    const toCol = u32((goalCol - fromCol) * course.colStep);
    const toGoalLine = min(toRow - 1, toCol - 1) + 1;
    for (let moves: u32 = 0; ;) {
      do {
        moves++;
        tile += step;
      } while (!((Jump.bits(stops, tile) | u32(moves == toGoalLine)) & 1));
      const sides =
        Jump.bits(open, tile - course.colStep) & Jump.bits(open, tile - step + course.colStep);
      if (!(Jump.bits(open, tile) & sides & 1)) return;
      const row = fromRow + moves * course.rowStep;
      const col = fromCol + moves * course.colStep;
      const cost = costSoFar + moves * Math.SQRT2;
      const mark = heading | (moves << MOVES_SHIFT);
      const toGo = Jump.estimate(row, col);
      if (toGo == 0 || cost + toGo > horizon) {
        Jump.offer(tile, row, col, cost, mark);
        return;
      }
      if (!Jump.improve(tile, cost, mark)) return;
      Jump.scan(tile, row, col, cost, heading & 3);
      Jump.scan(tile, row, col, cost, (heading + 1) & 3);
    }
  }

  @inline static offer(tile: i32, row: i32, col: i32, cost: f64, mark: u32): void {
    if (Jump.improve(tile, cost, mark | QUEUED))
      OpenList.push((u64(row) << 32) | u32(col), cost + Jump.estimate(row, col));
  }

  @inline static improve(tile: i32, cost: f64, mark: u32): bool {
    const node = Jump.nodeOf(tile);
    if (u32(node.stamp == stamp) & u32(cost >= node.cost * LOWER)) return false;
    node.cost = cost;
    node.stamp = stamp;
    node.mark = mark;
    return true;
  }
}

// The order of a bulk search's stages, for each kind of question.
import type { GridStorage } from '../../grid/storage.js';
import { CompactPath } from '../../paths/path.js';
import { manhattanDistance } from '../../topology/cell.js';
import { Topology } from '../../topology/topology.js';
import type { Pair, Question } from './bitboard.js';
import { searchByDial } from './dial.js';
import { latticeOf } from './lattice.js';
import { layOut } from './layout.js';
import { type Scheduler, Stages } from './stages.js';
import { marginFor, windowOf } from './window.js';
import type { Work } from '../../search/work.js';

/** A shortest path in straight moves of equal cost, or undefined where there is none. */
export function* findPath<Wait>(
  scheduler: Scheduler<Wait>,
  question: Question,
): Generator<Wait | number, CompactPath | undefined> {
  const pairs = pairsOf(question);
  const lattice =
    pairs.length > 1 ? undefined : yield* latticeOf(scheduler.kernel, pairs[0], scheduler.threads);
  if (lattice) {
    const stages = new Stages(scheduler, lattice.rooms);
    let headings = yield* stages.prune();
    if (!lattice.hasDoorEnd) headings ??= yield* stages.flood(lattice.rooms, Infinity);
    if (headings) return pathOf(pairs[0], lattice.enlarge(headings));
    if (!lattice.hasDoorEnd) return undefined;
  }

  const grid = scheduler.share(question.grid);
  const stages = new Stages(scheduler, { ...pairs[0], grid });
  const corridor = yield* stages.prune();
  if (corridor) return pathOf(pairs[0], corridor);
  // Floods are slow along the long corridors that filling leaves, and each pair would need its own.
  if (pairs.length > 1 && stages.wasFilled && hasRoomForDial(scheduler, grid)) {
    const path = yield* searchByDial(scheduler.kernel, question);
    // Its queue has overflowed, and the marks have spoilt the board.
    if (path === undefined) yield* stages.prune();
    else return path ?? undefined;
  }
  // Branch and bound: each pair is flooded only for as long as it could beat the best so far.
  let best: CompactPath | undefined;
  for (const pair of pairs) {
    const spare = (best?.length ?? Infinity) - 2 - manhattanDistance(pair.start, pair.goal);
    if (spare < 0) break;
    const headings = yield* stages.flood({ ...pair, grid }, spare / 2);
    if (headings && headings.length + 1 < (best?.length ?? Infinity)) best = pathOf(pair, headings);
  }
  return best;
}

/**
 * A cheapest path where moves differ in cost, or null where there is none. If pruning leaves one path, that
 * is cheapest whatever the costs. Otherwise it takes `byteWeights` and straight moves, or gives undefined.
 */
export function* findCheapestPath(
  scheduler: Scheduler<number>,
  question: Question,
  byteWeights: boolean,
): Work<CompactPath | null | undefined> {
  const { grid, starts, goals } = question;
  const pair = { grid, start: starts[0], goal: goals[0], ends: endsOf(question) };
  const lattice = pair.ends ? undefined : yield* latticeOf(scheduler.kernel, pair);
  if (lattice) {
    const corridor = yield* new Stages(scheduler, lattice.rooms).prune();
    if (corridor || !byteWeights) return corridor && pathOf(pair, lattice.enlarge(corridor));
  }
  const stages = new Stages(scheduler, pair);
  const corridor = yield* stages.prune();
  if (corridor || !byteWeights) return corridor && pathOf(pair, corridor);
  yield* stages.unpack();
  return yield* searchByDial(scheduler.kernel, question);
}

/**
 * `findPath` for one pair on open ground, where it first reads only a window around them. A path that leaves
 * the window has more detours than its margin is wide, so one inside with no more than that is shortest.
 */
export function* findPathInWindow(
  scheduler: Scheduler<number>,
  pair: Pair,
): Work<CompactPath | undefined> {
  const { grid, start, goal } = pair;
  const distance = manhattanDistance(start, goal);
  const margin = marginFor(start, goal);
  const window = yield* windowOf(scheduler.kernel, pair, margin);
  if (window) {
    const stages = new Stages(scheduler, window);
    const headings = (yield* stages.prune()) ?? (yield* stages.flood(window, margin));
    if (headings && headings.length <= distance + 2 * margin) return pathOf(pair, headings);
  }
  return yield* findPath(scheduler, { grid, starts: [start], goals: [goal] });
}

function pathOf({ grid, start, goal }: Pair, headings: Uint8Array): CompactPath {
  return new CompactPath(new Topology(grid), start, goal, headings);
}

/** The nearest first. */
function pairsOf(question: Question): Pair[] {
  const { grid, starts, goals } = question;
  const ends = endsOf(question);
  return starts
    .flatMap((start) => goals.map((goal) => ({ grid, start, goal, ends })))
    .sort((a, b) => manhattanDistance(a.start, a.goal) - manhattanDistance(b.start, b.goal));
}

function endsOf({ starts, goals }: Question): Pair['ends'] {
  return starts.length + goals.length > 2 ? [...starts, ...goals] : undefined;
}

function hasRoomForDial({ kernel, threads }: Scheduler<unknown>, grid: GridStorage): boolean {
  return threads === 1 && kernel.buffer.byteLength >= layOut(grid, 1).weightedBytes;
}

// The order of a bulk search's stages, for each kind of question.
import type { GridStorage } from '../../grid/grid.js';
import { CompactPath } from '../../search/path.js';
import type { Query } from '../../search/solver.js';
import { manhattanDistance } from '../../topology/cell.js';
import type { Pair } from './bitboard.js';
import { latticeOf } from './lattice.js';
import { type Scheduler, Stages } from './stages.js';

/** A grid and its ends. */
export interface Question extends Pick<Query, 'starts' | 'goals'> {
  readonly grid: GridStorage;
}

/** A shortest path in straight moves of equal cost, or undefined where there is none. */
export function* findPath<Wait>(
  scheduler: Scheduler<Wait>,
  question: Question,
): Generator<Wait | number, CompactPath | undefined> {
  const pairs = pairsOf(question);
  const [{ start, goal }] = pairs;
  const lattice =
    pairs.length > 1 ? undefined : yield* latticeOf(scheduler.kernel, pairs[0], scheduler.threads);
  if (lattice) {
    const stages = new Stages(scheduler, lattice.rooms);
    let headings = yield* stages.prune();
    if (!lattice.hasDoorEnd) headings ??= yield* stages.flood(lattice.rooms, Infinity);
    if (headings) return new CompactPath(start, goal, lattice.enlarge(headings));
    if (!lattice.hasDoorEnd) return undefined;
  }

  const grid = scheduler.share(question.grid);
  const stages = new Stages(scheduler, { ...pairs[0], grid });
  const corridor = yield* stages.prune();
  if (corridor) return new CompactPath(start, goal, corridor);
  // Branch and bound: each pair is flooded only for as long as it could beat the best so far.
  let best: CompactPath | undefined;
  for (const pair of pairs) {
    const spare = (best?.length ?? Infinity) - 2 - manhattanDistance(pair.start, pair.goal);
    if (spare < 0) break;
    const headings = yield* stages.flood({ ...pair, grid }, spare / 2);
    if (headings && headings.length + 1 < (best?.length ?? Infinity))
      best = new CompactPath(pair.start, pair.goal, headings);
  }
  return best;
}

/**
 * A cheapest path where moves differ in cost, or null where there is none. If pruning leaves one path, that
 * is cheapest whatever the costs. Otherwise it takes `byteWeights` and straight moves, or gives undefined.
 */
export function* findCheapestPath<Wait>(
  scheduler: Scheduler<Wait>,
  pair: Pair,
  byteWeights: boolean,
): Generator<Wait | number, CompactPath | null | undefined> {
  const { start, goal } = pair;
  const lattice = yield* latticeOf(scheduler.kernel, pair, scheduler.threads);
  if (lattice) {
    const corridor = yield* new Stages(scheduler, lattice.rooms).prune();
    if (corridor || !byteWeights)
      return corridor && new CompactPath(start, goal, lattice.enlarge(corridor));
  }
  const stages = new Stages(scheduler, { ...pair, grid: scheduler.share(pair.grid) });
  const headings =
    (yield* stages.prune()) ?? (byteWeights ? yield* stages.searchWeighted() : undefined);
  return headings && new CompactPath(start, goal, headings);
}

/** The nearest first. */
function pairsOf({ grid, starts, goals }: Question): Pair[] {
  const ends = starts.length + goals.length > 2 ? [...starts, ...goals] : undefined;
  return starts
    .flatMap((start) => goals.map((goal) => ({ grid, start, goal, ends })))
    .sort((a, b) => manhattanDistance(a.start, a.goal) - manhattanDistance(b.start, b.goal));
}

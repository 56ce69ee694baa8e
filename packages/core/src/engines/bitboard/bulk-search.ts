// The rows of the bulk search, which works on many cells at a time. docs/auto.md explains its stages.
import { storageOf } from '../../grid/grid.js';
import type { Engine } from '../../search/engine.js';
import type { Forecast } from '../../search/forecast.js';
import { createProfile } from '../../search/forecast.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { BulkWork, takeTurns, type Work } from '../../search/work.js';
import { borrowKernel, returnKernel } from '../../wasm/runtime.js';
import type { Question } from './bitboard.js';
import { MOST_ENDS } from './dial.js';
import { mayBeLattice } from './lattice.js';
import { layOut } from './layout.js';
import { findCheapestPath, findPath, findPathInWindow } from './pipeline.js';
import { type Scheduler, workOf } from './stages.js';

const FEWEST_CELLS = 2 ** 15;
const SHORTEST_SIDE = 32;
/** Each pair of ends is flooded apart. */
const MOST_PAIRS = 32;

/** Prunes the dead ends, and floods what is left in blocks. */
export const bitboard: Engine = {
  name: 'bitboard',
  features: ['thinWalls', 'severalEnds', 'heuristic'],
  fits: ({ starts, goals }) => starts.length * goals.length <= MOST_PAIRS,
  bytesPerCell: () => 1.45,
  estimate(problem, forecast) {
    if (!isLarge(problem)) return Infinity;
    const { cells, distance, ground } = forecast;
    // It reads packed cells as they are, in less time than any other engine takes to unpack them.
    if (storageOf(problem.grid).packed && problem.isPair && isFar(problem, forecast)) return 0;
    if (!problem.isPair) return 100_000 + (ground === 'maze' ? 4 : 1.5) * cells;
    // Of a lattice it searches only the rooms, which are a quarter of the tiles.
    if (ground === 'maze') return 50_000 + (mayBeLattice(problem.grid) ? 1 : 4) * cells;
    // On open ground it reads a window about as wide as the ends are apart.
    const window = Math.min(0.8 * cells, (distance + 64) ** 2);
    return 50_000 + (ground === 'rooms' ? 1.5 * window : window);
  },
  begin(problem) {
    const grid = storageOf(problem.grid);
    const { starts, goals, isPair } = problem;
    const isOpen = isPair && !grid.packed && problem.reuse(createProfile).ground !== 'maze';
    return begin(problem, !isPair, function* (scheduler, question) {
      const pair = { grid, start: starts[0], goal: goals[0] };
      const path = isOpen ? findPathInWindow(scheduler, pair) : findPath(scheduler, question);
      return (yield* path) ?? null;
    });
  },
};

/** Prunes, and then runs Dijkstra's algorithm from both ends on Dial's buckets. It gives up if one overflows. */
export const dial: Engine = {
  name: 'dial',
  features: ['thinWalls', 'weights', 'severalEnds', 'heuristic'],
  fits: ({ grid, starts, goals }) => grid.weighted && starts.length + goals.length <= MOST_ENDS,
  bytesPerCell: () => 3,
  estimate: (problem, { cells, ground, blindVisits }) =>
    isLarge(problem)
      ? 50_000 + (ground === 'maze' ? 4.5 * cells : 1.5 * cells + 14 * blindVisits)
      : Infinity,
  begin: (problem) => begin(problem, true, (...work) => findCheapestPath(...work, true)),
};

/**
 * Prunes, and gives up unless a single path is left, which is then cheapest whatever the costs.
 * A diagonal that cuts no corner crosses a loop of four cells, so a path without a rival has none.
 */
export const corridor: Engine = {
  name: 'corridor',
  features: ['thinWalls', 'weights', 'wideWeights', 'freeGround', 'diagonal', 'heuristic'],
  estimate(problem, { cells, ground, profile }) {
    const hasEvenCosts = !problem.diagonal && !problem.grid.weighted;
    const mayPay = isLarge(problem) && ground === 'maze' && !profile.hasLoops && !hasEvenCosts;
    return mayPay ? 100_000 + 5 * cells : Infinity;
  },
  begin: (problem) =>
    begin(problem, false, function* (...work) {
      const path = yield* findCheapestPath(...work, false);
      if (!path) problem.reuse(createProfile).hasLoops = true;
      return path;
    }),
};

export function isLarge({ grid: { rows, cols } }: Problem): boolean {
  return rows * cols >= FEWEST_CELLS && Math.min(rows, cols) >= SHORTEST_SIDE;
}

/** Whether a plain search would cover much of the grid. */
export function isFar({ isPair }: Problem, { distance, cells }: Forecast): boolean {
  return distance ** 2 > cells / (isPair ? 64 : 12);
}

type Pipeline = (
  scheduler: Scheduler<number>,
  question: Question,
) => Work<CompactPath | null | undefined>;

function begin(problem: Problem, hasBuckets: boolean, pipeline: Pipeline): BulkWork {
  function* onThisThread(): ReturnType<Pipeline> {
    const grid = storageOf(problem.grid);
    const kernel = borrowKernel(layOut(grid, 1)[hasBuckets ? 'weightedBytes' : 'bytes']);
    if (!kernel) return undefined;
    const scheduler: Scheduler<number> = {
      threads: 1,
      kernel,
      share: (it) => it,
      run: (tasks) => takeTurns(tasks.map((task) => workOf(kernel, task))),
    };
    const path = yield* pipeline(scheduler, { grid, starts: problem.starts, goals: problem.goals });
    returnKernel(kernel);
    return path;
  }
  return new BulkWork(problem, onThisThread());
}

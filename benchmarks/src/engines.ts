// Shows why each tuned engine is kept: on a question that suits it, its lead over the quickest other engine that could answer.
import { type Cell, type Grid, solve, type SolveOptions } from '@mazeworks/core';
import {
  Attempts,
  type Engine,
  ENGINES,
  type Purpose,
  readProblem,
  runToEnd,
  Scratch,
  takes,
} from '@mazeworks/core/internal/engines';
import { generate, kruskal } from '@mazeworks/generators';
import { family, MAPS, randomBelow, terrainOf } from './maps.js';
import { median } from './timing.js';

interface Trial {
  readonly grid: () => Grid;
  readonly options?: Partial<SolveOptions>;
  /** Then the rivals are the engines that take this solver's steps. */
  readonly solver?: string;
  readonly purpose?: Purpose;
  readonly hasSearcher?: boolean;
  /** The most rows and columns between the ends. */
  readonly apart?: number;
  /** The goal is walled in. */
  readonly isSealed?: boolean;
}

const QUERIES = 8;
const ROUNDS = 7;

const map = (name: string) => (): Grid => MAPS[name]().grid;

const TRIALS: Readonly<Record<string, Trial>> = {
  'sealed-end': {
    grid: () => family('braided', 512),
    isSealed: true,
    options: { blocked: [{ row: 9, col: 9 }] },
  },
  bitboard: { grid: () => family('braided', 1024) },
  dial: { grid: () => family('braided', 512, 9) },
  corridor: { grid: () => family('kruskal', 512, 1000) },
  'jump-points-wasm': { grid: map('rooms'), options: { diagonal: true }, hasSearcher: true },
  'jump-points': { grid: map('rooms'), hasSearcher: true },
  'bidirectional-a-star': { grid: () => family('obstacles', 512, 9), apart: 30 },
  'free-ground': { grid: map('zeros') },
  'striped-flood': { grid: () => family('obstacles', 512, 9), purpose: 'flowField' },
  'striped-bfs': { grid: () => family('kruskal', 1024), solver: 'bfs' },
  'dense-bfs': {
    grid: () => generate(kruskal, { shape: 'hex', rows: 512, cols: 512, seed: 1 }).grid,
  },
  'stack-a-star': { grid: () => family('obstacles', 512), options: { wrap: true } },
  'turning-a-star': { grid: () => family('obstacles', 256), options: { turnCost: 1 } },
  'best-first-wasm': { grid: () => terrainOf('patches', 512), options: { diagonal: true } },
  'derived-grid': {
    grid: () => family('braided', 512),
    options: { blocked: [{ row: 9, col: 9 }] },
  },
  'dense-dijkstra': { grid: () => family('kruskal', 512, 9), solver: 'dijkstra' },
  'dense-a-star': { grid: () => family('kruskal', 512, 9), solver: 'astar' },
  'dense-greedy': { grid: () => family('kruskal', 512), solver: 'greedy' },
};

export function engines(): void {
  // The rest are the general search, which defines what the others must do.
  for (const engine of ENGINES.filter(({ name }) => name in TRIALS)) {
    const trial = TRIALS[engine.name];
    const grid = trial.grid();
    const pairs = pairsOn(grid, trial);
    const { purpose, solver, options = {} } = trial;
    const contest = ENGINES.map((it) => {
      const scratch = trial.hasSearcher ? new Scratch(grid) : undefined;
      const problems = (): ReturnType<typeof readProblem>[] =>
        pairs.map((ends) => readProblem(grid, options, ends, { purpose, scratch }));
      const isRival = solver ? it.solvers?.includes(solver) : 'estimate' in it;
      return {
        it,
        problems,
        times: [] as number[],
        mayAnswer: isRival && takes(it, problems()[0]),
      };
    }).filter(({ mayAnswer }) => mayAnswer);
    // The engines take turns, so that a busy machine slows them alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { it, problems, times } of contest) {
        const began = performance.now();
        const settles = problems().every(
          (problem) => runToEnd(new Attempts(problem, it)).status !== 'gave-up',
        );
        times.push(settles ? performance.now() - began : Infinity);
      }
    }
    const timeOf = (wanted: Engine): number =>
      median(contest.find(({ it }) => it === wanted)?.times ?? [NaN]);
    const [rival] = contest
      .map(({ it }) => it)
      .filter((it) => it !== engine)
      .sort((a, b) => timeOf(a) - timeOf(b));
    console.log(`${engine.name}: ${(timeOf(rival) / timeOf(engine)).toFixed(2)}× ${rival.name}`);
  }
}

function pairsOn(
  grid: Grid,
  { apart, purpose, isSealed }: Trial,
): { start: Cell; goal: Cell | Cell[] }[] {
  const below = randomBelow();
  const corner = { row: 0, col: 0 };
  if (isSealed) for (const next of grid.neighbors(corner)) grid.unlink(corner, next);
  const pairs = [];
  while (pairs.length < QUERIES) {
    const start = { row: below(grid.rows), col: below(grid.cols) };
    const goal = apart
      ? { row: start.row + below(apart), col: start.col + below(apart) }
      : { row: below(grid.rows), col: below(grid.cols) };
    if (!grid.isOpen(start) || !grid.isOpen(goal) || !solve(grid, { start, goal }).path) continue;
    pairs.push({ start, goal: purpose ? [] : isSealed ? corner : goal });
  }
  return pairs;
}

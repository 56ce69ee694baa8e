import { astar, auto, type Cell, type Grid, jps, Searcher, type Solver } from '@mazeworks/core';
import { randomBelow } from '../maps.js';
import { FAMILIES } from '../mazes.js';
import { sideBySide, timed, type Trial } from '../measure.js';
import { figure, printTable, times } from '../print.js';

const QUERIES = 10_000;

interface ShortQuery {
  readonly start: Cell;
  readonly goal: Cell;
  readonly moves: number;
}

export function shortQueries(): void {
  const workloads = [256, 4096]
    .map((side) => FAMILIES.obstacles(side).grid)
    .map((grid) => ({ grid, queries: pickQueries(grid) }));
  const rows = [auto, astar, jps].map((solver) => {
    const [small, large] = sideBySide(
      workloads.map(({ grid, queries }) => trial(grid, queries, solver)),
      5,
    );
    return [solver.name, figure(small), figure(large), times(large / small)];
  });
  const title = `Short queries: ms for ${QUERIES} of 18 to 22 moves on obstacles, by a new Searcher`;
  printTable(title, ['solver', '256²', '4096²', 'growth'], rows);
}

function pickQueries(grid: Grid): ShortQuery[] {
  const below = randomBelow();
  const searcher = new Searcher(grid);
  const queries: ShortQuery[] = [];
  while (queries.length < QUERIES) {
    const start = { row: below(grid.rows), col: below(grid.cols) };
    const goal = { row: start.row - 16 + below(33), col: start.col - 16 + below(33) };
    if (!grid.isOpen(start) || !grid.isOpen(goal)) continue;
    const run = searcher.search({ start, goal });
    run.advance(2000);
    const moves = run.result?.moves ?? 0;
    if (moves >= 18 && moves <= 22) queries.push({ start, goal, moves });
  }
  return queries;
}

function trial(grid: Grid, queries: readonly ShortQuery[], solver: Solver): Trial {
  return () =>
    timed(() => {
      const searcher = new Searcher(grid);
      for (const { start, goal, moves } of queries) {
        if (searcher.solve({ start, goal, solver }).moves !== moves)
          throw new Error(`${solver.name} is wrong`);
      }
    }).ms;
}

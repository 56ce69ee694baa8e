import type { Grid, Search, SolveOptions, SolveResult } from '@mazeworks/core';
import type { ParallelSolver } from '@mazeworks/parallel';
import { withProgress } from './progress.js';

export type Threads = Promise<ParallelSolver> | undefined;

/** Nothing for one thread. The package is loaded only here, since Piscina is slow to start. */
export function startThreads(threads = 1): Threads {
  if (threads === 1) return undefined;
  const solver = import('@mazeworks/parallel').then(
    ({ ParallelSolver }) => new ParallelSolver({ threads, eager: true }),
  );
  // A bad number is reported when the solver is awaited.
  solver.catch(() => undefined);
  return solver;
}

/** Finishes a search, or with several threads leaves it and puts the same question to them. */
export function finishSearch(
  search: Search,
  grid: Grid,
  query: SolveOptions,
  threads: Threads,
): Promise<SolveResult> {
  const total = grid.rows * grid.cols;
  return withProgress({ verb: 'Solving', unit: 'cells', total }, async (report) => {
    if (threads) return (await threads).solve(grid, { ...query, onProgress: report });
    const onProgress = (): void => {
      report(search.visited);
    };
    return search.finishAsync({ sliceMs: 100, onProgress });
  });
}

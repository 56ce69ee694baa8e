import type { Grid, Search, SolveOptions, SolveResult } from '@mazeworks/core';
import { withProgress } from './progress.js';

/** Finishes a search, or with several threads leaves it and puts the same question to them. */
export function finishSearch(
  search: Search,
  grid: Grid,
  query: SolveOptions,
  threads = 1,
): Promise<SolveResult> {
  const total = grid.rows * grid.cols;
  return withProgress({ verb: 'Solving', unit: 'cells', total }, async (report) => {
    if (threads === 1) {
      const onProgress = (): void => {
        report(search.visited);
      };
      return search.finishAsync({ sliceMs: 100, onProgress });
    }
    // Loaded only here, since Piscina is slow to start.
    const { ParallelSolver } = await import('@mazeworks/parallel');
    const solver = new ParallelSolver({ threads });
    return solver.solve(grid, { ...query, onProgress: report }).finally(() => solver.close());
  });
}

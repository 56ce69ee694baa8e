import type { Grid, Path } from '@mazeworks/core';
import { ParallelSolver } from '@mazeworks/parallel';
import type { Adapter } from '../adapters/adapter.js';

const solver = new ParallelSolver();

/** The threads start during the harness's warm-up, and end with its worker. */
export const threads: Adapter<Grid, Grid, Path | null> = {
  find: async (grid, { start, goal }) => (await solver.solve(grid, { start, goal })).path,
};

import { Grid, type Path, solve } from '@mazeworks/core';
import { type Adapter, FROM_MATRIX } from './adapter.js';

/** The default solver, on a grid made from the same matrix as the rivals'. */
export const mazeworks: Adapter<number[][], Grid, Path | null> = {
  ...FROM_MATRIX,
  setup: (matrix) => Grid.fromMatrix(matrix, { wall: 1 }),
  find: (grid, { start, goal }) => solve(grid, { start, goal }).path,
};

import type { Maze } from '@mazeworks/core';
import { indexOf } from '@mazeworks/core/internal';
import type { Random } from '../random.js';

/** Whole entry costs from 1 to `most`. The ends cost 1, since text formats draw a mark there. */
export function scatterWeights({ grid, starts, goals }: Maze, most: number, random: Random): void {
  const weights = new Int32Array(grid.rows * grid.cols);
  for (let cell = 0; cell < weights.length; cell++) weights[cell] = 1 + random.below(most);
  for (const end of [...starts, ...goals]) weights[indexOf(grid, end)] = 1;
  grid.setWeights(weights);
}

import { analyze, type Grid } from '@mazeworks/core';
import { generate, type MazeGenerator } from '@mazeworks/generators';
import type { Adapter } from './adapter.js';

/** Makes a maze of the workload's size. It must come out perfect where the generator promises that. */
export function generating(generator: MazeGenerator): Adapter<Grid, Grid, Grid> {
  return {
    find: ({ rows, cols }) => generate(generator, { rows, cols, seed: 1 }).grid,
    verify: (made, { rows }) =>
      made.rows === rows &&
      (!generator.perfect || analyze({ grid: made, starts: [], goals: [] }).perfect),
  };
}

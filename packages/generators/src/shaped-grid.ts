import type { Grid } from '@mazeworks/core';
import { type FloorPlan, gridFrom, shapedStorage, Stairs } from '@mazeworks/core/internal';

/** With a stair in every cell, a third of all passages would change floors. */
const CELLS_A_STAIR = 16;

/**
 * A grid to carve, with all walls standing. `isKept` may leave places of each floor out. Between two floors
 * it has room for one stair in each run of cells, placed by a hash.
 */
export function shapedGrid(plan: FloorPlan, isKept?: (row: number, col: number) => boolean): Grid {
  const storage = shapedStorage(plan, isKept);
  const { sides } = storage.shaped.graph;
  const size = plan.rows * plan.cols;
  for (let cell = 0; plan.levels > 1 && cell < sides.length; cell++)
    sides[cell] &= ~((1 << Stairs.Up) | (1 << Stairs.Down));
  for (let level = 1; level < plan.levels; level++) {
    const run: number[] = [];
    for (let place = 0; place <= size; place++) {
      if (place < size && storage.cells[place] === 0) run.push(place);
      if (run.length < (place < size ? CELLS_A_STAIR : 1)) continue;
      const hash = Math.imul(place ^ Math.imul(level, 0x85ebca6b), 0x9e3779b1);
      const cell =
        level * size + run[(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 16) % run.length];
      sides[cell] |= 1 << Stairs.Down;
      sides[cell - size] |= 1 << Stairs.Up;
      run.length = 0;
    }
  }
  return gridFrom(storage);
}

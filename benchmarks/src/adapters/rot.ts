import { analyze, Grid } from '@mazeworks/core';
import ROT from 'rot-js';
import type { Adapter } from './adapter.js';

/** Makes a maze of the workload's size as rot-js does: in tiles, handed over one by one. */
export function rotGenerator(kind: 'EllerMaze' | 'DividedMaze'): Adapter<Grid, Grid, Uint8Array> {
  const sideOf = (grid: Grid): number => 2 * grid.rows + 1;
  return {
    find(grid) {
      const side = sideOf(grid);
      const open = new Uint8Array(side * side);
      ROT.RNG.setSeed(1);
      new ROT.Map[kind](side, side).create((x, y, wall) => {
        open[y * side + x] = 1 - wall;
      });
      return open;
    },
    verify(open, workload) {
      const grid = Grid.fromTiles({ rows: sideOf(workload), cols: sideOf(workload), open });
      return analyze({ grid, starts: [], goals: [] }).components === 1;
    },
  };
}

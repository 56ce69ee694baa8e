import type { Cell, Grid } from '@mazeworks/core';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import type { Contender } from '../contender.js';
import { toMatrix } from '../mazes.js';
import { timed } from '../measure.js';

export function l1Planner(grid: Grid): { ms: number; value: ReturnType<typeof createPlanner> } {
  const walls = ndarray(Uint8Array.from(toMatrix({ grid }).flat()), [grid.rows, grid.cols]);
  return timed(() => createPlanner(walls));
}

export const l1PathFinder: Contender = {
  name: 'l1-path-finder',
  enter(maze) {
    const [start, goal] = [maze.starts[0], maze.goals[0]];
    const setup = l1Planner(maze.grid);
    return () => {
      const corners: number[] = [];
      const search = timed(() =>
        setup.value.search(start.row, start.col, goal.row, goal.col, corners),
      );
      return { searchMs: search.ms, setupMs: setup.ms, path: alongCorners(corners) };
    };
  },
};

/** The planner lists only the corners of its path. */
function* alongCorners(corners: readonly number[]): Iterable<Cell> {
  let [row, col] = corners;
  yield { row, col };
  for (let at = 2; at < corners.length; at += 2) {
    while (row !== corners[at]) yield { row: (row += Math.sign(corners[at] - row)), col };
    while (col !== corners[at + 1]) yield { row, col: (col += Math.sign(corners[at + 1] - col)) };
  }
}

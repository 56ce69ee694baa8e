import { Grid, solve, type Solver } from '@mazeworks/core';
import type { Contender } from '../contender.js';
import { toMatrix } from '../mazes.js';
import { timed } from '../measure.js';

export function mazeworks(solver: Solver): Contender {
  return {
    name: solver.name,
    enter(maze) {
      // Tiles are built from the same matrix as the rivals', so that the setups compare.
      const matrix = maze.grid.kind === 'tiles' ? toMatrix(maze) : undefined;
      const setup = timed(() => (matrix ? Grid.fromMatrix(matrix, { wall: 1 }) : maze.grid));
      return () => {
        const query = {
          start: maze.starts[0],
          goal: maze.goals[0],
          diagonal: maze.diagonal,
          solver,
        };
        const { ms, value } = timed(() => solve(setup.value, query));
        return { searchMs: ms, setupMs: setup.ms, path: value.path ?? [] };
      };
    },
  };
}

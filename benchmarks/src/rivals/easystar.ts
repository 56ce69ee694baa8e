import EasyStar from 'easystarjs';
import type { Contender } from '../contender.js';
import { toMatrix } from '../mazes.js';
import { timed } from '../measure.js';

export const easystar: Contender = {
  name: 'easystarjs',
  enter(maze) {
    const matrix = toMatrix(maze);
    const [start, goal] = [maze.starts[0], maze.goals[0]];
    const finder = new EasyStar.js();
    const setup = timed(() => {
      finder.enableSync();
      finder.setAcceptableTiles([0]);
      finder.setGrid(matrix);
    });
    return () => {
      let points: { x: number; y: number }[] = [];
      const search = timed(() => {
        finder.findPath(start.col, start.row, goal.col, goal.row, (found) => (points = found));
        finder.calculate();
      });
      const path = points.map(({ x, y }) => ({ row: y, col: x }));
      return { searchMs: search.ms, setupMs: setup.ms, path };
    };
  },
};

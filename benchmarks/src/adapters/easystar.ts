import EasyStar from 'easystarjs';
import { type Adapter, FROM_MATRIX } from './adapter.js';

type Points = { x: number; y: number }[] | null;

export const easystar: Adapter<number[][], EasyStar.js, Points> = {
  ...FROM_MATRIX,
  setup(matrix) {
    const finder = new EasyStar.js();
    finder.enableSync();
    finder.setAcceptableTiles([0]);
    finder.setGrid(matrix);
    return finder;
  },
  find(finder, { start, goal }) {
    let points: Points = null;
    finder.findPath(start.col, start.row, goal.col, goal.row, (found) => (points = found));
    finder.calculate();
    return points;
  },
  toCells: (points) => points?.map(({ x, y }) => ({ row: y, col: x })) ?? null,
};

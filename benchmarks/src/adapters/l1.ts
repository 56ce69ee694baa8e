import type { Cell, Grid } from '@mazeworks/core';
import createPlanner from 'l1-path-finder';
import ndarray, { type NdArray } from 'ndarray';
import { type Adapter, FROM_MATRIX, toMatrix } from './adapter.js';

type Planner = ReturnType<typeof createPlanner>;

const planning = {
  ...FROM_MATRIX,
  convert: (grid: Grid) => ndarray(Uint8Array.from(toMatrix(grid).flat()), [grid.rows, grid.cols]),
  setup: createPlanner,
};

export const l1Distance: Adapter<NdArray, Planner, number> = {
  ...planning,
  find: (planner, { start, goal }) => planner.search(start.row, start.col, goal.row, goal.col),
};

export const l1Path: Adapter<NdArray, Planner, number[] | null> = {
  ...planning,
  find(planner, { start, goal }) {
    const corners: number[] = [];
    const distance = planner.search(start.row, start.col, goal.row, goal.col, corners);
    return distance < Infinity ? corners : null;
  },
  toCells: (corners) => corners && alongCorners(corners),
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

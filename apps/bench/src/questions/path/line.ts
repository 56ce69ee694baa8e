// Checks a path of straight lines at any angle. It shares no code with the Plane, whose lengths are the reference.
import type { Point } from '@mazeworks/any-angle';
import type { Cell, Grid } from '@mazeworks/core';
import { WrongAnswer } from '../../contenders/errors.js';

/** An entry prints six decimals, so a coordinate this near to a whole number is taken for it. */
const ROUNDING = 2e-6;

/**
 * It follows the cells that the path can be in. A point on an edge is in either cell, and the path
 * passes from one to the other only where no wall parts them. So it cannot slip between two corners.
 */
export function walkLine(
  grid: Grid,
  path: Iterable<unknown>,
  start: Cell,
  goal: Cell,
): { moves: number; cost: number } {
  const points = Array.from(path, toPoint);
  const isAt = (point: Point | undefined, { row, col }: Cell): boolean =>
    !!point && Math.hypot(point.x - col, point.y - row) <= ROUNDING;
  if (!isAt(points.at(0), start) || !isAt(points.at(-1), goal))
    throw new WrongAnswer('its path is illegal: it does not run from the start to the goal');
  let [cells, cost] = [[start], 0];
  for (let leg = 1; leg < points.length; leg++) {
    const [from, to] = [points[leg - 1], points[leg]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length > grid.rows + grid.cols) cells = [];
    const stops = cells.length > 0 ? crossings(from, to) : [];
    for (let stop = 1; stop < stops.length; stop++) {
      const next = stops[stop];
      cells = spread(grid, cells, stops[stop - 1]).filter((cell) => holds(cell, next));
    }
    if (cells.length === 0)
      throw new WrongAnswer(
        `its path is illegal: the line from x ${from.x}, y ${from.y} to x ${to.x}, y ${to.y} meets a wall`,
      );
    cost += length;
  }
  if (!spread(grid, cells, points[points.length - 1]).some((cell) => isSame(cell, goal)))
    throw new WrongAnswer('its path is illegal: it ends on the far side of a wall');
  return { moves: points.length - 1, cost };
}

function toPoint(value: unknown): Point {
  const { x, y } = Object(value) as Point;
  if (Number.isFinite(x) && Number.isFinite(y)) return { x, y };
  throw new WrongAnswer('its path is illegal: a point is not { x, y } with finite numbers');
}

/** A line's ends, and where it crosses the lattice, in order. */
function crossings(from: Point, to: Point): Point[] {
  const shares = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
    for (let line = Math.floor(low) + 1; line < high; line++)
      shares.push((line - from[axis]) / (to[axis] - from[axis]));
  }
  return shares
    .sort((a, b) => a - b)
    .map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
}

/** The cells around a point that can be reached from these without leaving it. */
function spread(grid: Grid, cells: readonly Cell[], point: Point): Cell[] {
  const reached = [...cells];
  for (const cell of reached)
    for (const next of grid.neighbors(cell))
      if (holds(next, point) && !reached.some((it) => isSame(it, next))) reached.push(next);
  return reached;
}

function holds({ row, col }: Cell, { x, y }: Point): boolean {
  return Math.max(Math.abs(x - col - 0.5), Math.abs(y - row - 0.5)) <= 0.5 + ROUNDING;
}

function isSame(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

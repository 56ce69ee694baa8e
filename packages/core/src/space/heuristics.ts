import type { Cell } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';

/** How the distance to a goal is guessed. */
export type Heuristic = 'manhattan' | 'euclidean' | 'octile';

export const heuristics: readonly Heuristic[] = ['manhattan', 'euclidean', 'octile'];

/** More goals than this take longer to measure to than a shape's estimate saves. */
const MOST_GOALS_ON_A_SHAPE = 16;

/** The distance from a place to the nearest of some targets. It need be exact only up to `limit`. */
export type Distance = (row: number, col: number, limit?: number) => number;

/** Across open ground. With many targets it may be too low. */
export function distanceTo(
  { graph }: Topology,
  targets: readonly Cell[],
  heuristic: Heuristic,
): Distance {
  if (graph) return graph.distanceTo(targets.length > MOST_GOALS_ON_A_SHAPE ? [] : targets);
  const distance = new GoalDistance(targets, heuristic);
  return (row, col) => distance.from(row, col);
}

/** The same however many they are, by branch and bound. */
export function exactDistanceTo(
  { graph }: Topology,
  targets: readonly Cell[],
  heuristic: Heuristic,
): Distance {
  if (graph) return graph.distanceTo(targets);
  const distance = new GoalDistance(targets, heuristic, Infinity);
  const within = (
    row: number,
    col: number,
    limit = Infinity,
    box = distance.root as Box,
  ): number => {
    const least = distance.to(box, row, col);
    if (!box.halves || least > limit) return least;
    const first = within(row, col, limit, box.halves[0]);
    return Math.min(first, within(row, col, Math.min(limit, first), box.halves[1]));
  };
  return within;
}

/** A wrapped grid tiles the plane, and of a cell's images only the next one on each axis can be nearer. */
export function wrapped(
  { rows, cols, wrapsRows, wrapsCols }: Topology,
  distance: Distance,
): Distance {
  const inRow: Distance = wrapsCols
    ? (row, col, limit) =>
        Math.min(
          distance(row, col, limit),
          distance(row, col + (2 * col < cols ? cols : -cols), limit),
        )
    : distance;
  return wrapsRows
    ? (row, col, limit) =>
        Math.min(inRow(row, col, limit), inRow(row + (2 * row < rows ? rows : -rows), col, limit))
    : inRow;
}

/** The distance to the nearest goal across open ground. The goals lie in a k-d tree of boxes. */
export class GoalDistance {
  readonly root: Box | undefined;
  readonly #leaves: Box[] = [];
  readonly #euclidean: boolean;
  /** What a step along the shorter axis adds. */
  readonly #sideways: number;

  /** Goals that so many `levels` do not part share a box, which can only lower the estimate. */
  constructor(goals: readonly Cell[], heuristic: Heuristic, levels = 4) {
    this.root = goals.length > 0 ? boxOf(goals, levels, this.#leaves) : undefined;
    this.#euclidean = heuristic === 'euclidean';
    this.#sideways = heuristic === 'octile' ? Math.SQRT2 - 1 : 1;
  }

  from(row: number, col: number): number {
    const leaves = this.#leaves;
    let least = 0;
    for (let leaf = 0; leaf < leaves.length; leaf++) {
      const distance = this.to(leaves[leaf], row, col);
      if (leaf === 0 || distance < least) least = distance;
    }
    return least;
  }

  to({ top, bottom, left, right }: Box, row: number, col: number): number {
    const down = positive(top - row) | positive(row - bottom);
    const across = positive(left - col) | positive(col - right);
    if (this.#euclidean) return Math.sqrt(down * down + across * across);
    const lead = positive(down - across);
    return across + lead + this.#sideways * (down - lead);
  }
}

/** `Math.max(0, value)`, which V8 would compile to a branch. */
function positive(value: number): number {
  return value & ~(value >> 31);
}

interface Box extends Record<'top' | 'bottom' | 'left' | 'right', number> {
  halves: Box[] | undefined;
}

function boxOf(goals: readonly Cell[], levels: number, leaves: Box[]): Box {
  let { row: top, col: left, row: bottom, col: right } = goals[0];
  for (const { row, col } of goals) {
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  let halves;
  if (levels > 0 && (top < bottom || left < right)) {
    const isFirst = ({ row, col }: Cell): boolean =>
      bottom - top > right - left ? 2 * row < top + bottom : 2 * col < left + right;
    halves = [true, false].map((side) =>
      boxOf(
        goals.filter((goal) => isFirst(goal) === side),
        levels - 1,
        leaves,
      ),
    );
  }
  const box = { top, bottom, left, right, halves };
  if (!halves) leaves.push(box);
  return box;
}

import type { Cell } from '../topology/cell.js';

/** How the distance to a goal is guessed. */
export type Heuristic = 'manhattan' | 'euclidean' | 'octile';

export const heuristics: readonly Heuristic[] = ['manhattan', 'euclidean', 'octile'];

/** The distance to the nearest goal across open ground. The goals lie in a k-d tree of boxes. */
export class GoalDistance {
  readonly #root: Box | undefined;
  readonly #leaves: Box[] = [];
  readonly #euclidean: boolean;
  /** What a step along the shorter axis adds. */
  readonly #sideways: number;

  /** Goals that so many `levels` do not part share a box, which can only lower the estimate. */
  constructor(goals: readonly Cell[], heuristic: Heuristic, levels = 4) {
    this.#root = goals.length > 0 ? boxOf(goals, levels, this.#leaves) : undefined;
    this.#euclidean = heuristic === 'euclidean';
    this.#sideways = heuristic === 'octile' ? Math.SQRT2 - 1 : 1;
  }

  from(row: number, col: number): number {
    const leaves = this.#leaves;
    let least = 0;
    for (let leaf = 0; leaf < leaves.length; leaf++) {
      const distance = this.#to(leaves[leaf], row, col);
      if (leaf === 0 || distance < least) least = distance;
    }
    return least;
  }

  /** The same by branch and bound, for many levels. Past `limit` it may be too low, but stays past it. */
  within(row: number, col: number, limit: number, box = this.#root as Box): number {
    const distance = this.#to(box, row, col);
    if (!box.halves || distance > limit) return distance;
    const first = this.within(row, col, limit, box.halves[0]);
    return Math.min(first, this.within(row, col, Math.min(limit, first), box.halves[1]));
  }

  #to({ top, bottom, left, right }: Box, row: number, col: number): number {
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

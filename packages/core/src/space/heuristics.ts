import type { Cell } from '../topology/cell.js';

/** How the distance to a goal is guessed. */
export type Heuristic = 'manhattan' | 'euclidean' | 'octile';

export const heuristics: readonly Heuristic[] = ['manhattan', 'euclidean', 'octile'];

/** The distance to the nearest goal across open ground. */
export class GoalDistance {
  /** Top, bottom, left and right of each box of goals. */
  readonly #boxes: Int32Array;
  readonly #euclidean: boolean;
  /** What a step along the shorter axis adds. */
  readonly #sideways: number;

  /** More goals than `mostBoxes` share bounding boxes, which can only lower the estimate. */
  constructor(goals: readonly Cell[], heuristic: Heuristic, mostBoxes = 16) {
    const perBox = Math.max(1, Math.ceil(goals.length / mostBoxes));
    const boxes = (this.#boxes = new Int32Array(4 * Math.ceil(goals.length / perBox)));
    goals.forEach(({ row, col }, index) => {
      const box = 4 * Math.floor(index / perBox);
      const isFirst = index % perBox === 0;
      if (isFirst || row < boxes[box]) boxes[box] = row;
      if (row > boxes[box + 1]) boxes[box + 1] = row;
      if (isFirst || col < boxes[box + 2]) boxes[box + 2] = col;
      if (col > boxes[box + 3]) boxes[box + 3] = col;
    });
    this.#euclidean = heuristic === 'euclidean';
    this.#sideways = heuristic === 'octile' ? Math.SQRT2 - 1 : 1;
  }

  from(row: number, col: number): number {
    const boxes = this.#boxes;
    let least = 0;
    for (let box = 0; box < boxes.length; box += 4) {
      const down = Math.max(0, boxes[box] - row, row - boxes[box + 1]);
      const across = Math.max(0, boxes[box + 2] - col, col - boxes[box + 3]);
      const distance = this.#euclidean
        ? Math.sqrt(down * down + across * across)
        : Math.max(down, across) + this.#sideways * Math.min(down, across);
      if (box === 0 || distance < least) least = distance;
    }
    return least;
  }
}

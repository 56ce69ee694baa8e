import { doubled } from '../collections/typed-arrays.js';

/**
 * A search taken a step at a time. It yields each state just before it visits it, and returns the
 * goal that it reached, if any.
 */
export type Steps = Generator<number, number | undefined, void>;

export const NO_PARENT = -1;

/** The best way found so far to each state: where it comes from, and what it costs. */
export class SearchTree {
  /** Two more than the parent, so that a fresh array of zeros means "not reached". */
  #parents: Int32Array;
  #costs: Float64Array;

  /** It grows as needed, so `states` is only a hint. */
  constructor(states = 16) {
    this.#parents = new Int32Array(states);
    this.#costs = new Float64Array(states);
  }

  has(state: number): boolean {
    return state < this.#parents.length && this.#parents[state] !== 0;
  }

  /** For a state that has been reached. */
  costOf(state: number): number {
    return this.#costs[state];
  }

  set(state: number, parent: number, cost: number): void {
    while (state >= this.#parents.length) {
      this.#parents = doubled(this.#parents);
      this.#costs = doubled(this.#costs);
    }
    this.#parents[state] = parent + 2;
    this.#costs[state] = cost;
  }

  /** The states from a start to this one. */
  pathTo(state: number): number[] {
    const path = [];
    for (; state !== NO_PARENT; state = this.#parents[state] - 2) path.push(state);
    return path.reverse();
  }

  clear(): void {
    this.#parents.fill(0);
  }
}

import { doubled } from '../collections/typed-arrays.js';

/** Stands for the heading of a move that has none, such as a jump through a portal. */
export const NO_HEADING = 8;

/** The moves that leave one state. A search fills the same list again and again. */
export class MoveList {
  count = 0;
  states = new Int32Array(8);
  /** Each is finite and not negative. */
  costs = new Float64Array(8);
  headings = new Uint8Array(8);

  add(state: number, cost: number, heading: number): void {
    const at = this.count++;
    if (at === this.states.length) {
      this.states = doubled(this.states);
      this.costs = doubled(this.costs);
      this.headings = doubled(this.headings);
    }
    this.states[at] = state;
    this.costs[at] = cost;
    this.headings[at] = heading;
  }
}

/**
 * States and the moves between them. A grid under its rules is one, and so is a puzzle.
 * States are numbered from 0, so that a search can keep what it knows of them in typed arrays.
 */
export interface Space {
  /** No state has this number or a higher one. */
  readonly stateCount: number;
  /** Fills the list afresh. It may leave out the move that undoes the heading `arrival`. */
  movesFrom(state: number, moves: MoveList, arrival: number): void;
  /** The state that a move left, where its heading is enough to tell. A search then stores no parents. */
  readonly undo?: (state: number, heading: number) => number;
}

import type { Maze } from '@mazeworks/core';
import type { Settings } from './settings.js';

/** All that the user has made. It is never changed, and neither is its grid: an edit makes another. */
export interface State {
  readonly maze: Maze;
  /** Whether the recipe in the settings gives this very maze. */
  readonly isGenerated: boolean;
  readonly settings: Settings;
}

/** The oldest states are dropped when their grids take more than this. One undo is always left. */
const MOST_BYTES = 2 ** 29;

/** Undo and redo. */
export class History {
  #states: readonly State[];
  #at = 0;

  constructor(first: State) {
    this.#states = [first];
  }

  get current(): State {
    return this.#states[this.#at];
  }

  copy(): History {
    const copy = new History(this.current);
    [copy.#states, copy.#at] = [this.#states, this.#at];
    return copy;
  }

  canGo(steps: number): boolean {
    return this.#at + steps in this.#states;
  }

  go(steps: number): void {
    if (this.canGo(steps)) this.#at += steps;
  }

  push(state: State): void {
    const states = [...this.#states.slice(0, this.#at + 1), state];
    let bytes = 0;
    const lastDropped = states.findLastIndex(({ maze: { grid } }, at) => {
      if (grid !== states.at(at + 1)?.maze.grid)
        bytes += grid.rows * grid.cols * (1 + grid.weightBytes);
      return bytes > MOST_BYTES && at < states.length - 2;
    });
    this.#states = states.slice(lastDropped + 1);
    this.#at = this.#states.length - 1;
  }
}

import type { Random } from './random.js';
import type { GridBuilder } from './grid-builder.js';

/** Draws even steps within the grid, at two random bits a try. */
export class RandomWalk {
  /** The low four bits are each cell's sides that have a neighbour. The rest are the caller's. */
  readonly notes: Uint8Array;
  readonly #random: Random;
  #bits = 0;
  #triesLeft = 0;

  constructor(builder: GridBuilder, random: Random) {
    this.notes = builder.allSidesWithin();
    this.#random = random;
  }

  headingAmong(sides: number): number {
    for (;;) {
      if (this.#triesLeft === 0) {
        // 30 bits stay a small integer in every engine.
        this.#bits = this.#random.bits() >>> 2;
        this.#triesLeft = 15;
      }
      const heading = this.#bits & 3;
      this.#bits >>= 2;
      this.#triesLeft--;
      if (sides & (1 << heading)) return heading;
    }
  }
}

import { firstHeading } from '@mazeworks/core/internal';
import type { Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { GridBuilder } from '../grid-builder.js';

/**
 * Digs at random until it is stuck, then hunts in reading order for an untouched cell beside the maze
 * and digs on from there. Long corridors, like the backtracker's. Each hunt resumes where the last
 * left off, so the time is linear; no extra memory.
 */
export const huntAndKill: MazeGenerator = {
  name: 'hunt-and-kill',
  summary: 'Digs at random until it is stuck, then scans for a new place to dig.',
  kind: 'walls',
  perfect: true,
  masks: true,
  shapes: true,
  begin: (builder, random) => new HuntAndKill(builder, random),
};

class HuntAndKill implements Carver {
  readonly action = 'carve';
  cell: number;
  readonly #builder: GridBuilder;
  readonly #random: Random;
  /** No untouched cell before this one lies beside the maze. */
  #huntFrom: number;
  /** Where the latest hunt began, and the cell that it found. No later step ends on that cell. */
  #lastHuntFrom = 0;
  #found = -1;
  #untouched: number;

  constructor(builder: GridBuilder, random: Random) {
    this.#builder = builder;
    this.#random = random;
    this.#untouched = builder.area - 1;
    this.cell = this.#huntFrom = builder.firstCell;
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  get scannedFrom(): number | undefined {
    return this.cell === this.#found ? this.#lastHuntFrom : undefined;
  }

  advance(budget: number): number {
    const builder = this.#builder;
    const count = Math.min(budget, this.#untouched);
    let cell = this.cell;
    for (let taken = 0; taken < count; taken++) {
      const sides = builder.sidesUntouched(cell);
      // In a mask or a shape, a walk can come upon untouched cells that the hunt has passed.
      for (
        let open = cell - builder.reach < this.#huntFrom ? sides : 0;
        open !== 0;
        open &= open - 1
      )
        this.#huntFrom = Math.min(this.#huntFrom, builder.next(cell, firstHeading(open)));
      cell = sides === 0 ? this.#hunt() : builder.carve(cell, this.#random.headingAmong(sides));
    }
    this.cell = cell;
    this.#untouched -= count;
    return count;
  }

  #hunt(): number {
    const builder = this.#builder;
    for (let cell = (this.#lastHuntFrom = this.#huntFrom); ; cell++) {
      if (builder.cells[cell] !== 0) continue;
      const touched = builder.sidesWithin(cell) & ~builder.sidesUntouched(cell);
      if (touched === 0) continue;
      builder.carve(cell, this.#random.headingAmong(touched));
      return (this.#huntFrom = this.#found = cell);
    }
  }
}

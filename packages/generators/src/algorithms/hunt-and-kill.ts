import { Bit } from '@mazeworks/core/internal';
import type { Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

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
  begin: (site, random) => new HuntAndKill(site, random),
};

class HuntAndKill implements Carver {
  readonly action = 'carve';
  cell: number;
  readonly #site: Site;
  readonly #random: Random;
  /** No untouched cell before this one lies beside the maze. */
  #huntFrom: number;
  #untouched: number;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#random = random;
    this.#untouched = site.area - 1;
    this.cell = this.#huntFrom = site.firstCell;
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  advance(budget: number): number {
    const site = this.#site;
    const count = Math.min(budget, this.#untouched);
    let cell = this.cell;
    for (let taken = 0; taken < count; taken++) {
      const sides = site.sidesUntouched(cell);
      // Only in a mask can a walk come upon untouched cells that the hunt has passed.
      if (cell - site.cols < this.#huntFrom) {
        if (sides & Bit.North) this.#huntFrom = cell - site.cols;
        else if (sides & Bit.West) this.#huntFrom = Math.min(this.#huntFrom, cell - 1);
      }
      cell = sides === 0 ? this.#hunt() : site.carve(cell, this.#random.headingAmong(sides));
    }
    this.cell = cell;
    this.#untouched -= count;
    return count;
  }

  #hunt(): number {
    const site = this.#site;
    for (let cell = this.#huntFrom; ; cell++) {
      if (site.cells[cell] !== 0) continue;
      const touched = site.sidesWithin(cell) & ~site.sidesUntouched(cell);
      if (touched === 0) continue;
      site.carve(cell, this.#random.headingAmong(touched));
      return (this.#huntFrom = cell);
    }
  }
}

import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import { RandomWalk } from '../random-walk.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Wanders at random, and opens the wall behind it whenever it enters a cell for the first time. Every
 * possible maze is equally likely. About n log² n steps on a square, and n² on a thin strip; `wilson`
 * gives the same mazes much sooner. One extra byte a cell.
 */
export const aldousBroder: MazeGenerator = {
  name: 'aldous-broder',
  summary: 'Wanders at random, and opens the way into each cell it has not seen.',
  kind: 'walls',
  perfect: true,
  masks: true,
  begin: (site, random) => new AldousBroder(site, random),
};

class AldousBroder implements Carver {
  action: CarveAction = 'walk';
  cell: number;
  readonly #site: Site;
  readonly #walk: RandomWalk;
  #untouched: number;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#walk = new RandomWalk(site, random);
    this.#untouched = site.area - 1;
    this.cell = site.randomCell(random);
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  advance(budget: number): number {
    const site = this.#site;
    const { cells, steps } = site;
    const walk = this.#walk;
    let cell = this.cell;
    let isNew = false;
    let taken = 0;
    for (; taken < budget && this.#untouched > 0; taken++) {
      const heading = walk.headingAmong(walk.notes[cell]);
      cell += steps[heading];
      isNew = cells[cell] === 0;
      if (!isNew) continue;
      site.carve(cell, heading ^ 2);
      this.#untouched--;
    }
    this.action = isNew ? 'carve' : 'walk';
    this.cell = cell;
    return taken;
  }
}

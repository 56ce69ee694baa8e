import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Depth-first carving: digs into a random untouched neighbour, and backs up when there is none.
 * Long winding corridors with few dead ends. Linear time; two bits a cell for the way back.
 */
export const backtracker: MazeGenerator = {
  name: 'backtracker',
  summary: 'Digs at random until it is stuck, then backs up.',
  kind: 'walls',
  perfect: true,
  masks: true,
  begin: (site, random) => new Backtracker(site, random),
};

class Backtracker implements Carver {
  action: CarveAction = 'carve';
  cell: number;
  readonly #site: Site;
  readonly #random: Random;
  /** The headings that led to the current cell, four to a byte. */
  readonly #stack: Uint8Array;
  #depth = 0;
  #untouched: number;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#random = random;
    this.#stack = new Uint8Array(Math.ceil(site.area / 4));
    this.#untouched = site.area - 1;
    this.cell = site.randomCell(random);
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  advance(budget: number): number {
    const site = this.#site;
    const random = this.#random;
    const stack = this.#stack;
    let cell = this.cell;
    let depth = this.#depth;
    let untouched = this.#untouched;
    let sides = 0;
    let taken = 0;
    for (; taken < budget && untouched > 0; taken++) {
      sides = site.sidesUntouched(cell);
      if (sides === 0) {
        depth--;
        const heading = (stack[depth >> 2] >> ((depth & 3) * 2)) & 3;
        cell -= site.steps[heading];
      } else {
        const heading = random.headingAmong(sides);
        const shift = (depth & 3) * 2;
        stack[depth >> 2] = (stack[depth >> 2] & ~(3 << shift)) | (heading << shift);
        depth++;
        cell = site.carve(cell, heading);
        untouched--;
      }
    }
    this.action = sides === 0 ? 'backtrack' : 'carve';
    this.cell = cell;
    this.#depth = depth;
    this.#untouched = untouched;
    return taken;
  }
}

import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { GridBuilder } from '../grid-builder.js';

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
  begin: (builder, random) => new Backtracker(builder, random),
};

class Backtracker implements Carver {
  action: CarveAction = 'carve';
  cell: number;
  readonly #builder: GridBuilder;
  readonly #random: Random;
  /** The headings that led to the current cell, four to a byte. */
  readonly #stack: Uint8Array;
  #depth = 0;
  #untouched: number;

  constructor(builder: GridBuilder, random: Random) {
    this.#builder = builder;
    this.#random = random;
    this.#stack = new Uint8Array(Math.ceil(builder.area / 4));
    this.#untouched = builder.area - 1;
    this.cell = builder.randomCell(random);
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  advance(budget: number): number {
    const builder = this.#builder;
    const random = this.#random;
    const stack = this.#stack;
    let cell = this.cell;
    let depth = this.#depth;
    let untouched = this.#untouched;
    let sides = 0;
    let taken = 0;
    for (; taken < budget && untouched > 0; taken++) {
      sides = builder.sidesUntouched(cell);
      if (sides === 0) {
        depth--;
        const heading = (stack[depth >> 2] >> ((depth & 3) * 2)) & 3;
        cell -= builder.steps[heading];
      } else {
        const heading = random.headingAmong(sides);
        const shift = (depth & 3) * 2;
        stack[depth >> 2] = (stack[depth >> 2] & ~(3 << shift)) | (heading << shift);
        depth++;
        cell = builder.carve(cell, heading);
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

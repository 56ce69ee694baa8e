import { doubled } from '@mazeworks/core/internal';
import type { Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Grows from one cell by joining a random frontier cell to a random neighbour in the maze. This is the
 * variant known as modified Prim. Short dead ends that radiate from the first cell. Linear time; one
 * extra byte a cell, and four for each cell of the frontier.
 */
export const prim: MazeGenerator = {
  name: 'prim',
  summary: 'Grows from one cell by joining a random cell of its frontier.',
  kind: 'walls',
  perfect: true,
  masks: true,
  begin: (site, random) => new Prim(site, random),
};

/** Above the low four bits, which are the sides of a cell that have a neighbour. */
const enum Note {
  QueuedShift = 4,
  Queued = 16,
  InMazeShift = 5,
  InMaze = 32,
}

class Prim implements Carver {
  readonly action = 'carve';
  cell: number;
  readonly #site: Site;
  readonly #random: Random;
  readonly #notes: Uint8Array;
  #frontier = new Int32Array(16);
  #size = 0;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#random = random;
    this.#notes = site.allSidesWithin();
    this.cell = site.randomCell(random);
    this.#admit(this.cell);
  }

  get done(): boolean {
    return this.#size === 0;
  }

  advance(budget: number): number {
    const random = this.#random;
    let taken = 0;
    for (; taken < budget && this.#size > 0; taken++) {
      const position = random.below(this.#size);
      const cell = (this.cell = this.#frontier[position]);
      this.#frontier[position] = this.#frontier[--this.#size];
      this.#site.carve(cell, random.headingAmong(this.#admit(cell)));
    }
    return taken;
  }

  /** Takes a cell in and queues its new neighbours. Returns its sides that face the maze. */
  #admit(cell: number): number {
    if (this.#size + 4 > this.#frontier.length) this.#frontier = doubled(this.#frontier);
    const notes = this.#notes;
    const frontier = this.#frontier;
    const { steps } = this.#site;
    const sides = (notes[cell] |= Note.Queued | Note.InMaze);
    let size = this.#size;
    let towardMaze = 0;
    for (let heading = 0; heading < 4; heading++) {
      if (!(sides & (1 << heading))) continue;
      // Always written, and kept only if new: a branch here could not be predicted.
      const next = (frontier[size] = cell + steps[heading]);
      const note = notes[next];
      size += (~note >> Note.QueuedShift) & 1;
      notes[next] = note | Note.Queued;
      towardMaze |= (note >> Note.InMazeShift) << heading;
    }
    this.#size = size;
    return towardMaze;
  }
}

import { doubled, invalidOption } from '@mazeworks/core/internal';
import type { CarveAction, Carver, MazeGenerator, PickRule, PickWeights } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Keeps a list of cells that can still grow, picks one, and digs into an untouched neighbour. The
 * newest cell gives the backtracker's corridors, a random one gives short dead ends, and the oldest
 * long straight ones. Linear time; up to 24 bytes for each cell on the list.
 */
export const growingTree: MazeGenerator = {
  name: 'growing-tree',
  summary: 'Digs on from the newest, the oldest or a random cell that can still grow.',
  kind: 'walls',
  perfect: true,
  masks: true,
  begin: (site, random, { pick = 'mix' }) => new GrowingTree(site, random, weightsOf(pick)),
};

/** Stands in for a cell taken from the middle of the list, so that the rest keep their order. */
const GONE = -1;
const DRAWS = 2 ** 30;

function weightsOf(pick: PickRule): Required<PickWeights> {
  const named =
    pick === 'mix' ? { newest: 1, random: 1 } : typeof pick === 'string' ? { [pick]: 1 } : pick;
  const weights = { newest: 0, oldest: 0, random: 0, ...named };
  const values = Object.values(weights);
  const areValid = values.every((weight) => Number.isFinite(weight) && weight >= 0);
  if (values.length === 3 && areValid && values.some((weight) => weight > 0)) return weights;
  throw invalidOption('pick', 'newest, oldest, random, mix, or weights for the first three', pick);
}

class GrowingTree implements Carver {
  action: CarveAction = 'carve';
  cell: number;
  readonly #site: Site;
  readonly #random: Random;
  readonly #newestBelow: number;
  readonly #oldestBelow: number;
  #list = new Int32Array(16);
  #start = 0;
  #end = 1;
  #gone = 0;
  #untouched: number;

  constructor(site: Site, random: Random, weights: Required<PickWeights>) {
    const total = weights.newest + weights.oldest + weights.random;
    this.#site = site;
    this.#random = random;
    this.#newestBelow = Math.round((DRAWS * weights.newest) / total);
    this.#oldestBelow = Math.round((DRAWS * (weights.newest + weights.oldest)) / total);
    this.#untouched = site.area - 1;
    this.cell = site.randomCell(random);
    this.#list[0] = this.cell;
  }

  get done(): boolean {
    return this.#untouched === 0;
  }

  advance(budget: number): number {
    const site = this.#site;
    const random = this.#random;
    let cell = 0;
    let sides = 0;
    let taken = 0;
    for (; taken < budget && this.#untouched > 0; taken++) {
      if (this.#end === this.#list.length || this.#gone * 3 > this.#end - this.#start)
        this.#compact();
      const position = this.#pick();
      cell = this.#list[position];
      sides = site.sidesUntouched(cell);
      if (sides === 0) {
        this.#retire(position);
      } else {
        cell = this.#list[this.#end++] = site.carve(cell, random.headingAmong(sides));
        this.#untouched--;
      }
    }
    this.cell = cell;
    this.action = sides === 0 ? 'skip' : 'carve';
    return taken;
  }

  /** Selects by arithmetic, since a branch on a random draw is mispredicted half the time. */
  #pick(): number {
    const draw = this.#random.bits() >>> 2;
    const newest = (draw - this.#newestBelow) >> 31;
    const random = ~((draw - this.#oldestBelow) >> 31);
    for (;;) {
      const size = this.#end - this.#start;
      const position = this.#start + (((size - 1) & newest) | (this.#random.below(size) & random));
      if (this.#list[position] !== GONE) return position;
      if (random === 0) this.#retire(position, 0);
    }
  }

  /** A place at either end is given up at once. One in the middle waits for `compact`. */
  #retire(position: number, newlyGone = 1): void {
    const isLast = (this.#end - 2 - position) >>> 31;
    const isFirst = (position - this.#start - 1) >>> 31;
    this.#list[position] = GONE;
    this.#end -= isLast;
    this.#start += isFirst;
    this.#gone += newlyGone - isLast - isFirst;
  }

  #compact(): void {
    const list = this.#list;
    let kept = 0;
    for (let position = this.#start, end = this.#end; position < end; position++) {
      const cell = (list[kept] = list[position]);
      kept += ~cell >>> 31;
    }
    this.#start = this.#gone = 0;
    this.#end = kept;
    if (kept * 2 > list.length) this.#list = doubled(list);
  }
}

import { Bit, DisjointSets, Heading } from '@mazeworks/core/internal';
import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Takes the walls in random order and removes each one that parts two cells not yet connected.
 * Many short dead ends and no grain. Nearly linear time; twelve extra bytes a cell.
 */
export const kruskal: MazeGenerator = {
  name: 'kruskal',
  summary: 'Removes walls in random order wherever that joins two separate regions.',
  kind: 'walls',
  perfect: true,
  begin: (site, random) => new Kruskal(site, random),
};

/** Walls are drawn this many at a time, so that their cache misses overlap. */
const SHUFFLE_AHEAD = 1024;

class Kruskal implements Carver {
  action: CarveAction = 'carve';
  cell = 0;
  readonly #site: Site;
  readonly #random: Random;
  readonly #regions: DisjointSets;
  /** A cell's number doubled for its east wall, plus one for its south wall. */
  readonly #walls: Int32Array;
  #shuffled = 0;
  #next = 0;
  #joinsLeft: number;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#random = random;
    this.#regions = new DisjointSets(site.cells.length);
    this.#walls = listWalls(site);
    this.#joinsLeft = site.area - 1;
  }

  get done(): boolean {
    return this.#joinsLeft === 0;
  }

  advance(budget: number): number {
    if (this.#next === this.#shuffled) this.#shuffleAhead();
    const site = this.#site;
    const regions = this.#regions;
    const walls = this.#walls;
    const first = this.#next;
    const stop = Math.min(first + budget, this.#shuffled);
    let next = first;
    let joinsLeft = this.#joinsLeft;
    let joined = false;
    for (; next < stop && joinsLeft > 0; next++) {
      const cell = walls[next] >> 1;
      const heading = Heading.East + (walls[next] & 1);
      joined = regions.union(cell, cell + site.steps[heading]);
      if (!joined) continue;
      site.carve(cell, heading);
      joinsLeft--;
    }
    this.action = joined ? 'carve' : 'skip';
    this.cell = walls[next - 1] >> 1;
    this.#next = next;
    this.#joinsLeft = joinsLeft;
    return next - first;
  }

  #shuffleAhead(): void {
    const walls = this.#walls;
    const stop = Math.min(this.#shuffled + SHUFFLE_AHEAD, walls.length);
    for (let position = this.#shuffled; position < stop; position++) {
      const other = position + this.#random.below(walls.length - position);
      const wall = walls[other];
      walls[other] = walls[position];
      walls[position] = wall;
    }
    this.#shuffled = stop;
  }
}

function listWalls(site: Site): Int32Array {
  const walls = new Int32Array(site.area * 2);
  let count = 0;
  for (let cell = 0; cell < site.cells.length; cell++) {
    if (site.cells[cell] & Bit.Solid) continue;
    const sides = site.sidesWithin(cell);
    if (sides & Bit.East) walls[count++] = cell * 2;
    if (sides & Bit.South) walls[count++] = cell * 2 + 1;
  }
  return walls.subarray(0, count);
}

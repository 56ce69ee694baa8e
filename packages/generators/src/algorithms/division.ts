import { Heading, IndexQueue } from '@mazeworks/core/internal';
import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';
import type { Site } from '../site.js';

/**
 * Recursive division: splits an empty room with a wall that has one door, then splits both halves.
 * A cut is likelier across the longer side, in proportion to it. Long straight walls and a boxy
 * look. Linear time; the rooms still to split wait on an explicit stack.
 */
export const division: MazeGenerator = {
  name: 'division',
  summary: 'Splits an empty room with a wall that has one door, again and again.',
  kind: 'walls',
  perfect: true,
  begin: (site, random) => new Division(site, random),
};

class Division implements Carver {
  action: CarveAction = 'wall';
  cell = 0;
  readonly #site: Site;
  readonly #random: Random;
  /** Three numbers a room: its top left cell, its height and its width. */
  readonly #rooms = new IndexQueue();
  // The wall being built stands on this side of a line of cells, one cell a step.
  #heading = Heading.East;
  #stride = 0;
  #cellsLeft = 0;
  #door = 0;

  constructor(site: Site, random: Random) {
    this.#site = site;
    this.#random = random;
    site.clear();
    this.#queueRoom(0, site.rows, site.cols);
  }

  get done(): boolean {
    return this.#cellsLeft === 0 && this.#rooms.size === 0;
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && !this.done; taken++) {
      if (this.#cellsLeft === 0) this.#splitRoom();
      else this.cell += this.#stride;
      if (this.cell !== this.#door) this.#site.build(this.cell, this.#heading);
      this.#cellsLeft--;
    }
    this.action = this.cell === this.#door ? 'skip' : 'wall';
    return taken;
  }

  #splitRoom(): void {
    const { cols } = this.#site;
    const random = this.#random;
    const width = this.#rooms.pop();
    const height = this.#rooms.pop();
    const corner = this.#rooms.pop();
    if (random.below(width + height) < height) {
      const above = 1 + random.below(height - 1);
      this.#queueRoom(corner + above * cols, height - above, width);
      this.#queueRoom(corner, above, width);
      this.#beginWall(corner + (above - 1) * cols, Heading.South, 1, width);
    } else {
      const left = 1 + random.below(width - 1);
      this.#queueRoom(corner + left, height, width - left);
      this.#queueRoom(corner, height, left);
      this.#beginWall(corner + left - 1, Heading.East, cols, height);
    }
  }

  #beginWall(first: number, heading: Heading, stride: number, length: number): void {
    this.cell = first;
    this.#heading = heading;
    this.#stride = stride;
    this.#cellsLeft = length;
    this.#door = first + stride * this.#random.below(length);
  }

  #queueRoom(corner: number, height: number, width: number): void {
    if (height < 2 || width < 2) return;
    this.#rooms.push(corner);
    this.#rooms.push(height);
    this.#rooms.push(width);
  }
}

import { Heading } from '@mazeworks/core/internal';
import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { GridBuilder } from '../grid-builder.js';
import type { Random } from '../random.js';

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
  begin: (builder, random) => new Division(builder, random),
};

class Division implements Carver {
  action: CarveAction = 'wall';
  cell = 0;
  readonly #builder: GridBuilder;
  readonly #random: Random;
  /** Three numbers a room: its top left cell, its height and its width. */
  readonly #rooms: number[] = [];
  // The wall being built stands on this side of a line of cells, one cell a step.
  #heading = Heading.East;
  #stride = 0;
  #cellsLeft = 0;
  #door = 0;

  constructor(builder: GridBuilder, random: Random) {
    this.#builder = builder;
    this.#random = random;
    builder.clear();
    this.#queueRoom(0, builder.rows, builder.cols);
  }

  get done(): boolean {
    return this.#cellsLeft === 0 && this.#rooms.length === 0;
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && !this.done; taken++) {
      if (this.#cellsLeft === 0) this.#splitRoom();
      else this.cell += this.#stride;
      if (this.cell !== this.#door) this.#builder.build(this.cell, this.#heading);
      this.#cellsLeft--;
    }
    this.action = this.cell === this.#door ? 'skip' : 'wall';
    return taken;
  }

  #splitRoom(): void {
    const { cols } = this.#builder;
    const random = this.#random;
    const width = this.#rooms.pop() as number;
    const height = this.#rooms.pop() as number;
    const corner = this.#rooms.pop() as number;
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
    this.#rooms.push(corner, height, width);
  }
}

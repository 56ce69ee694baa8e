import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import { RandomWalk } from '../random-walk.js';
import type { Random } from '../random.js';
import type { GridBuilder } from '../grid-builder.js';

/**
 * Wanders from a cell outside the maze until it meets the maze, then carves that walk with its loops
 * erased. Every possible maze is equally likely. About n log n steps on a square, and n² on a thin
 * strip; one extra byte a cell.
 */
export const wilson: MazeGenerator = {
  name: 'wilson',
  summary: 'Adds random walks to the maze, with their loops erased.',
  kind: 'walls',
  perfect: true,
  masks: true,
  shapes: true,
  bytesPerCell: 2,
  begin: (builder, random) => new Wilson(builder, random),
};

class Wilson implements Carver {
  action: CarveAction = 'walk';
  cell = 0;
  from = 0;
  readonly root: number;
  readonly #builder: GridBuilder;
  readonly #walk: RandomWalk;
  /** Above a note's sides, three bits hold the heading by which the walk last left the cell. Overwriting it erases a loop. */
  readonly #inMaze: number;
  /** Where the current walk began, and how far it or its carving has come. */
  #origin = -1;
  #position = 0;
  #carving = false;

  constructor(builder: GridBuilder, random: Random) {
    this.#builder = builder;
    this.#walk = new RandomWalk(builder, random);
    this.#inMaze = 8 << builder.sideBits;
    // Any root gives the same mazes, and walks find the middle soonest.
    const middle = (builder.rows >> 1) * builder.cols + (builder.cols >> 1);
    this.root = builder.isOpen(middle) ? middle : builder.randomCell(random);
    this.#walk.notes[this.root] |= this.#inMaze;
    this.#beginWalk();
  }

  get done(): boolean {
    return this.#origin === this.#builder.cells.length;
  }

  advance(budget: number): number {
    this.from = this.#position;
    let taken = 0;
    while (taken < budget && !this.done) {
      this.action = this.#carving ? 'carve' : 'walk';
      taken += this.#carving ? this.#carve(budget - taken) : this.#wander(budget - taken);
      this.cell = this.#position;
      if (!(this.#walk.notes[this.#position] & this.#inMaze)) continue;
      this.#carving = !this.#carving;
      if (this.#carving) this.#position = this.#origin;
      else this.#beginWalk();
    }
    return taken;
  }

  #wander(budget: number): number {
    const walk = this.#walk;
    const { notes } = walk;
    const builder = this.#builder;
    const { sideBits } = builder;
    let cell = this.#position;
    let taken = 0;
    for (
      let note = notes[cell];
      taken < budget && note < this.#inMaze;
      note = notes[cell], taken++
    ) {
      const heading = walk.headingAmong(note);
      notes[cell] = (note & ((1 << sideBits) - 1)) | (heading << sideBits);
      cell = builder.next(cell, heading);
    }
    this.#position = cell;
    return taken;
  }

  #carve(budget: number): number {
    const { notes } = this.#walk;
    let cell = this.#position;
    let taken = 0;
    for (
      let note = notes[cell];
      taken < budget && note < this.#inMaze;
      note = notes[cell], taken++
    ) {
      notes[cell] = this.#inMaze;
      cell = this.#builder.carve(cell, note >> this.#builder.sideBits);
    }
    this.#position = cell;
    return taken;
  }

  #beginWalk(): void {
    const builder = this.#builder;
    const { notes } = this.#walk;
    let cell = this.#origin + 1;
    while (cell < notes.length && (notes[cell] & this.#inMaze || !builder.isOpen(cell))) cell++;
    this.#position = this.#origin = cell;
  }
}

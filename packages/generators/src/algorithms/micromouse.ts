import { Bit, contestEnds, firstHeading, Heading, indexOf } from '@mazeworks/core/internal';
import type { CarveAction, Carver, MazeGenerator } from '../generator.js';
import type { GridBuilder } from '../grid-builder.js';
import type { Random } from '../random.js';

/** Contest mazes have long straights, on which a mouse gathers speed. */
const STRAIGHT_SHARE = 0.4;
/** A wall is tried for removal for each so many cells. */
const CELLS_A_LOOP = 8;

const enum Mark {
  Free,
  /** In the tree, after an even or an odd number of crossings of the line from the centre to the north edge. */
  Even,
  Odd,
  Kept,
}

/**
 * A maze that keeps the contest's rules. It is a backtracker's tree around a hollow centre, with loops added.
 * One of those goes right round the centre, whose walls then touch no others, so a wall follower never finds it.
 */
export const micromouse: MazeGenerator = {
  name: 'micromouse',
  summary: 'Keeps the rules of the micromouse contest.',
  kind: 'walls',
  perfect: false,
  leastSide: 5,
  bytesPerCell: 12,
  endsOf(size) {
    const { start, goals } = contestEnds(size);
    return { starts: [start], goals, openings: [] };
  },
  begin: (builder, random) => new Contest(builder, random),
};

class Contest implements Carver {
  action: CarveAction = 'carve';
  cell = 0;
  readonly #builder: GridBuilder;
  readonly #random: Random;
  readonly #marks: Uint8Array;
  readonly #steps: Generator<[CarveAction, cell: number, heading?: number], void>;
  #next: IteratorResult<[CarveAction, number, number?], void>;

  constructor(builder: GridBuilder, random: Random) {
    this.#builder = builder;
    this.#random = random;
    this.#marks = new Uint8Array(builder.cells.length);
    this.#steps = this.#plan();
    this.#next = this.#steps.next();
  }

  get done(): boolean {
    return this.#next.done === true;
  }

  advance(): number {
    const [action, cell, heading] = this.#next.value as [CarveAction, number, number?];
    this.action = action;
    this.cell = heading === undefined ? cell : this.#builder.carve(cell, heading);
    this.#next = this.#steps.next();
    return 1;
  }

  *#plan(): Generator<[CarveAction, number, number?], void> {
    const [builder, random, marks] = [this.#builder, this.#random, this.#marks];
    const ends = contestEnds(builder);
    const [start, ...centre] = [ends.start, ...ends.goals].map((cell) => indexOf(builder, cell));
    for (const cell of [start, ...centre]) marks[cell] = Mark.Kept;
    yield ['carve', start, Heading.North];
    yield* this.#growTree(start - builder.cols);

    const doors: [number, number][] = [];
    for (const cell of centre) {
      for (let heading = 0; heading < 4; heading++) {
        const next = builder.next(cell, heading);
        if (!centre.includes(next)) doors.push([next, heading ^ 2]);
        else if (next > cell) yield ['carve', cell, heading];
      }
    }
    yield ['carve', ...doors[random.below(doors.length)]];

    // A wall between two sides of the line, as the tree counts them, is all that stops a loop round the centre.
    const breaches: [number, number][] = [];
    for (let cell = 0; cell < marks.length; cell++)
      for (const heading of [Heading.East, Heading.South])
        if (
          this.#mayRemove(cell, heading) &&
          this.#markBeyond(cell, heading) !== marks[builder.next(cell, heading)]
        )
          breaches.push([cell, heading]);
    yield ['carve', ...breaches[random.below(breaches.length)]];

    for (let tries = Math.ceil(marks.length / CELLS_A_LOOP); tries > 0; tries--) {
      const [cell, heading] = [random.below(marks.length), Heading.East + random.coin()];
      if (this.#mayRemove(cell, heading)) yield ['carve', cell, heading];
    }
  }

  *#growTree(root: number): Generator<[CarveAction, number, number?], void> {
    const [builder, random, marks] = [this.#builder, this.#random, this.#marks];
    marks[root] = Mark.Even;
    for (let stack = [root], heading = 0; stack.length > 0;) {
      const cell = stack[stack.length - 1];
      let free = 0;
      for (let sides = builder.sidesOnGrid(cell); sides !== 0; sides &= sides - 1)
        if (marks[builder.next(cell, firstHeading(sides))] === (Mark.Free as number))
          free |= sides & -sides;
      if (free === 0) {
        stack.pop();
        if (stack.length > 0) yield ['backtrack', stack[stack.length - 1]];
        continue;
      }
      if (!(free & (1 << heading)) || random.fraction() > STRAIGHT_SHARE)
        heading = random.headingAmong(free);
      marks[builder.next(cell, heading)] = this.#markBeyond(cell, heading);
      stack.push(builder.next(cell, heading));
      yield ['carve', cell, heading];
    }
  }

  #markBeyond(cell: number, heading: number): number {
    const { rows, cols } = this.#builder;
    const eastern = Math.max(cell, this.#builder.next(cell, heading));
    const crosses =
      heading & 1 && eastern % cols === (cols - 1) >> 1 && eastern < ((rows - 1) >> 1) * cols;
    return crosses ? Mark.Even + Mark.Odd - this.#marks[cell] : this.#marks[cell];
  }

  /** Whether a wall stands there that is neither the start's nor the centre's, and both its posts have another. */
  #mayRemove(cell: number, heading: number): boolean {
    const builder = this.#builder;
    const { cells } = builder;
    if (!(builder.sidesOnGrid(cell) & ~cells[cell] & Bit.Exits & (1 << heading))) return false;
    const next = builder.next(cell, heading);
    const leavesPostBare = (side: number): boolean =>
      !!(
        cells[cell] & cells[next] & (1 << side) && cells[builder.next(cell, side)] & (1 << heading)
      );
    const isKept = (it: number): boolean => this.#marks[it] === (Mark.Kept as number);
    return (
      ![cell, next].some(isKept) && ![(heading + 1) & 3, (heading + 3) & 3].some(leavesPostBare)
    );
  }
}

import { Bit, firstHeading, Heading } from '../topology/square.js';
import type { Query, Solver } from '../search/solver.js';
import { Mark, MarkingSearch } from '../engines/marking/marking-search.js';

/**
 * Keeps one hand on the wall and walks. That solves any perfect maze, but never reaches a goal that
 * stands apart from the wall it follows: it gives up when it comes full circle. The path is the walk
 * without its detours. Linear time; one byte a cell, used only for the path.
 */
export const leftHand: Solver = {
  name: 'left-hand',
  summary: 'Walks with its left hand on the wall.',
  shortest: false,
  complete: false,
  begin: (query) => new WallFollower(query, Turn.Left),
};

/** The mirror image of `leftHand`. */
export const rightHand: Solver = {
  name: 'right-hand',
  summary: 'Walks with its right hand on the wall.',
  shortest: false,
  complete: false,
  begin: (query) => new WallFollower(query, Turn.Right),
};

/** Quarter turns clockwise. */
const enum Turn {
  Right = 1,
  Left = 3,
}

/** By how many quarter turns a move lies from the side of the hand. */
function reasonsFor(hand: Turn): string[] {
  const [near, far] = hand === Turn.Left ? ['left', 'right'] : ['right', 'left'];
  return [
    `the way to its ${near} was open`,
    `it had a wall on its ${near}, and the way ahead was open`,
    `it had walls on its ${near} and ahead, so it turned ${far}`,
    'it was in a dead end, so it turned round',
  ];
}

class WallFollower extends MarkingSearch {
  reason: string | undefined;
  readonly #hand: Turn;
  readonly #reasons: readonly string[];
  #nextReason: string | undefined;
  #nextStart = 0;
  /** The heading of the next step, or -1 when that step enters a start. */
  #heading = -1;
  /** The first move along the wall, which comes again after a full circle. -1 until a wall is met. */
  #firstCell = -1;
  #firstHeading = -1;

  constructor(query: Query, hand: Turn) {
    super(query);
    this.#hand = hand;
    this.#reasons = reasonsFor(hand);
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      const heading = this.#heading;
      this.reason = heading < 0 ? undefined : this.#nextReason;
      if (heading < 0) this.#enter(this.starts[this.#nextStart++], Mark.Start);
      else this.#enter(this.topology.next(this.cell, heading), heading + 1);
      if (this.marks[this.cell] & Mark.Goal) this.status = 'found';
      else this.#chooseHeading();
    }
    return taken;
  }

  /** Only the first arrival at a cell is kept, so reading them back leaves out every detour. */
  #enter(cell: number, arrival: number): void {
    const isNew = !(this.marks[cell] & Mark.Arrival);
    if (isNew) {
      this.mark(cell, arrival);
      this.visited++;
    }
    this.action = isNew ? 'visit' : 'backtrack';
    this.cell = cell;
  }

  #chooseHeading(): void {
    const exits = this.space.exitsOf(this.cell);
    if (exits === 0) {
      this.#giveUpStart();
    } else if (this.#firstCell >= 0) {
      const atHand = this.#heading + this.#hand;
      this.#heading = this.#firstExitFrom(atHand, exits);
      this.#nextReason = this.#reasons[((atHand - this.#heading) * this.#hand) & 3];
      if (this.cell === this.#firstCell && this.#heading === this.#firstHeading)
        this.#giveUpStart();
    } else if (exits === Bit.Exits) {
      // In the open there is nothing to touch, and turning would only go round in a square.
      this.#heading = Heading.North;
      this.#nextReason = 'it had no wall to touch, so it went north to find one';
    } else {
      this.#firstCell = this.cell;
      this.#firstHeading = this.#heading = this.#firstExitFrom(this.#wallToTouch(exits), exits);
      this.#nextReason = 'it had put its hand on a wall, and set off along it';
    }
  }

  /** The outer wall if it is at hand, since entrances and exits lie along it. */
  #wallToTouch(exits: number): number {
    const { rows, cols } = this.grid;
    const col = this.cell % cols;
    const outer =
      (this.cell < cols ? Bit.North : 0) |
      (col === cols - 1 ? Bit.East : 0) |
      (this.cell >= (rows - 1) * cols ? Bit.South : 0) |
      (col === 0 ? Bit.West : 0);
    return firstHeading(outer || ~exits);
  }

  /** Turns away from the hand until the way is open. */
  #firstExitFrom(heading: number, exits: number): number {
    while (!(exits & (1 << (heading & 3)))) heading -= this.#hand;
    return heading & 3;
  }

  #giveUpStart(): void {
    this.#heading = this.#firstCell = -1;
    if (this.#nextStart === this.starts.length) this.status = 'gave-up';
  }
}

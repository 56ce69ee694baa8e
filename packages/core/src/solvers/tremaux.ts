import { firstHeading, Heading } from '../topology/square.js';
import { isShaped } from '../grid/grid.js';
import type { Solver } from '../search/solver.js';
import { Mark } from '../engines/marking/marking-search.js';
import { Walker } from '../engines/marking/walker.js';

/**
 * Trémaux's method, for a walker with chalk who sees only the cell it stands in. It marks each passage
 * it takes, prefers unmarked ones, and turns back when a fresh passage leads somewhere it has been.
 * No passage is walked more than twice, and those walked once are the path. Linear time; one byte a cell.
 */
export const tremaux: Solver = {
  name: 'tremaux',
  summary: 'Walks with chalk, marking passages so that it takes none more than twice.',
  shortest: false,
  complete: true,
  shapes: true,
  begin: (query) => new Tremaux(query),
};

class Tremaux extends Walker {
  reason: string | undefined;
  /** A passage's mark is a bit of its earlier cell. A square cell keeps two, east and south, in its spare marks. */
  readonly #passages = isShaped(this.grid) ? new Uint8Array(this.marks.length) : this.marks;
  readonly #firstBit = isShaped(this.grid) ? 1 : Mark.FlagA >> Heading.East;
  /** The fresh passage that the next step takes, or -1. */
  #fresh = -1;
  /** The fresh passage that led to a known cell and must be walked back, or -1. */
  #retreat = -1;

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      const retreat = this.#retreat;
      this.#retreat = -1;
      if (this.atRest) {
        this.reason = undefined;
        this.enterStart();
      } else if (retreat >= 0) {
        this.reason = 'a new passage had led to a cell that it knew';
        this.goBack(retreat);
      } else if (this.#fresh >= 0) {
        this.reason = 'the passage had no mark';
        this.#take(this.#fresh);
      } else {
        this.reason = 'no passage without a mark was left';
        this.goBack();
      }
      this.#fresh = this.#freshPassage();
      if (this.marks[this.cell] & Mark.Goal) this.status = 'found';
      else if (this.#fresh < 0 && this.#retreat < 0 && this.isAtStart) this.abandonStart();
    }
    return taken;
  }

  #take(heading: number): void {
    const next = this.topology.next(this.cell, heading);
    this.#passages[Math.min(this.cell, next)] |= this.#bitFor(heading, next);
    if (this.marks[next] & Mark.Arrival) {
      this.cell = next;
      this.action = 'mark';
      this.#retreat = heading;
    } else {
      this.goOn(heading);
    }
  }

  #bitFor(heading: number, next: number): number {
    return this.#firstBit << (next > this.cell ? heading : heading ^ 2);
  }

  #freshPassage(): number {
    for (let open = this.space.exitsOf(this.cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const next = this.topology.next(this.cell, heading);
      if (!(this.#passages[Math.min(this.cell, next)] & this.#bitFor(heading, next)))
        return heading;
    }
    return -1;
  }
}

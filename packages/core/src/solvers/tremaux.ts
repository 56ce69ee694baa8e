import { firstHeading, Heading } from '../topology/square.js';
import type { Solver } from '../search/solver.js';
import { Mark } from '../engines/square/marking-search.js';
import { Walker } from '../engines/square/walker.js';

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
  begin: (query) => new Tremaux(query),
};

/** A passage's chalk is kept in the cell to its west or north. */
const enum Chalk {
  East = Mark.FlagA,
  South = Mark.FlagB,
}

class Tremaux extends Walker {
  /** The fresh passage that the next step takes, or -1. */
  #fresh = -1;
  /** The fresh passage that led to a known cell and must be walked back, or -1. */
  #retreat = -1;

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      const retreat = this.#retreat;
      this.#retreat = -1;
      if (this.atRest) this.enterStart();
      else if (retreat >= 0) this.goBack(retreat);
      else if (this.#fresh >= 0) this.#take(this.#fresh);
      else this.goBack();
      this.#fresh = this.#freshPassage();
      if (this.marks[this.cell] & Mark.Goal) this.status = 'found';
      else if (this.#fresh < 0 && this.#retreat < 0 && this.isAtStart) this.abandonStart();
    }
    return taken;
  }

  #take(heading: number): void {
    const next = this.cell + this.space.steps[heading];
    this.marks[Math.min(this.cell, next)] |= chalkFor(heading);
    if (this.marks[next] & Mark.Arrival) {
      this.cell = next;
      this.action = 'mark';
      this.#retreat = heading;
    } else {
      this.goOn(heading);
    }
  }

  #freshPassage(): number {
    for (let open = this.space.from(this.cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const keeper = Math.min(this.cell, this.cell + this.space.steps[heading]);
      if (!(this.marks[keeper] & chalkFor(heading))) return heading;
    }
    return -1;
  }
}

function chalkFor(heading: number): Chalk {
  return heading === Heading.East || heading === Heading.West ? Chalk.East : Chalk.South;
}

import type { Entry } from '../search/explainable.js';
import { firstHeading } from '../topology/square.js';
import type { Solver } from '../search/solver.js';
import { Mark } from '../engines/marking/marking-search.js';
import { Walker } from '../engines/marking/walker.js';

/**
 * Depth-first search: goes on into the first new neighbour, and backs up when there is none.
 * Its path may be long. Linear time; one byte a cell, whose arrivals serve as the stack.
 */
export const dfs: Solver = {
  name: 'dfs',
  summary: 'Goes as deep as it can, then backs up to the last choice.',
  shortest: false,
  complete: true,
  shapes: true,
  diagonals: true,
  begin: (query) => new DepthFirst(query),
};

class DepthFirst extends Walker {
  /** The heading of the next step, or -1 to back up. */
  #heading = -1;

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      if (this.atRest) this.enterStart();
      else if (this.#heading >= 0) this.goOn(this.#heading);
      else this.goBack();
      this.#heading = this.#firstNewHeading();
      if (this.marks[this.cell] & Mark.Goal) this.status = 'found';
      else if (this.#heading < 0 && this.isAtStart) this.abandonStart();
    }
    return taken;
  }

  waiting(): Iterable<Entry> {
    return this.ancestors();
  }

  #firstNewHeading(): number {
    for (let open = this.space.exitsOf(this.cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      if (!(this.marks[this.topology.next(this.cell, heading)] & Mark.Arrival)) return heading;
    }
    return -1;
  }
}

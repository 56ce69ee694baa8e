import type { Entry } from '../search/explainable.js';
import { firstHeading } from '../topology/square.js';
import type { Query, Solver } from '../search/solver.js';
import { Mark, MarkingSearch } from '../engines/marking/marking-search.js';

/**
 * Iterative deepening: depth-first search to a depth of 0, then 1, then 2, so the first goal it meets
 * is a nearest one. A cell is re-entered only by the move that first reached it, which is on a
 * shortest route; without that, loops make a round exponential. It ends when a round finds no new
 * cell. O(n·d) time for a path of d moves; one byte a cell.
 */
export const iddfs: Solver = {
  name: 'iddfs',
  summary: 'Repeats a depth-first search, one move deeper each time.',
  shortest: true,
  complete: true,
  shapes: true,
  begin: (query) => new IterativeDeepening(query),
};

const enum Flag {
  Seen = Mark.FlagA,
}

class IterativeDeepening extends MarkingSearch {
  #limit = 0;
  /** -1 when the next step enters a start. */
  #depth = -1;
  #nextStart = 0;
  /** The heading that the next step takes, or -1 to back up. */
  #heading = -1;
  #visitedLastRound = 0;

  constructor(query: Query) {
    super(query);
    for (const start of this.starts) this.mark(start, Mark.Start);
  }

  advance(budget: number): number {
    const { marks } = this;
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      let firstUntried = 0;
      if (this.#depth < 0) {
        this.#enter(this.starts[this.#nextStart++], Mark.Start);
      } else if (this.#heading >= 0) {
        this.#enter(this.topology.next(this.cell, this.#heading), this.#heading + 1);
      } else {
        // The arrival is one more than its heading, and so names the next heading to try.
        firstUntried = marks[this.cell] & Mark.Arrival;
        this.cell = this.topology.next(this.cell, (firstUntried - 1) ^ 2);
        this.action = 'backtrack';
        this.#depth--;
      }
      this.#heading = this.#depth < this.#limit ? this.#chooseHeading(firstUntried) : -1;
      if (marks[this.cell] & Mark.Goal) this.status = 'found';
      else if (this.#depth === 0 && this.#heading < 0) this.#leaveStart();
    }
    return taken;
  }

  waiting(): Iterable<Entry> {
    return this.ancestors();
  }

  #enter(cell: number, arrival: number): void {
    if (!(this.marks[cell] & Flag.Seen)) this.visited++;
    this.mark(cell, arrival | Flag.Seen);
    this.cell = cell;
    this.action = 'visit';
    this.#depth++;
  }

  #chooseHeading(first: number): number {
    for (
      let open = (this.space.exitsOf(this.cell) >> first) << first;
      open !== 0;
      open &= open - 1
    ) {
      const heading = firstHeading(open);
      const arrival = this.marks[this.topology.next(this.cell, heading)] & Mark.Arrival;
      if (arrival === 0 || arrival === heading + 1) return heading;
    }
    return -1;
  }

  #leaveStart(): void {
    this.#depth = -1;
    if (this.#nextStart < this.starts.length) return;
    if (this.visited === this.#visitedLastRound) this.status = 'unreachable';
    this.#visitedLastRound = this.visited;
    this.#nextStart = 0;
    this.#limit++;
  }
}

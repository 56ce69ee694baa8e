import type { Entry } from '../search/explainable.js';
import { Queue } from '../collections/queue.js';
import { Mark, MarkingSearch } from '../engines/marking/marking-search.js';
import { traceBothWays } from '../paths/path-builder.js';
import type { CompactPath } from '../paths/path.js';
import type { Query, Solver } from '../search/solver.js';
import { indexOf } from '../topology/cell.js';
import { firstHeading } from '../topology/square.js';

/**
 * Breadth-first search from both ends. The side with the smaller frontier takes one whole level at a
 * time; because levels are whole, the first meeting is on a shortest path. It stops as soon as either
 * side is sealed in. Linear time; one byte a cell.
 */
export const bidirectional: Solver = {
  name: 'bidirectional',
  summary: 'Searches breadth-first from both ends until the two frontiers meet.',
  shortest: true,
  complete: true,
  shapes: true,
  begin: (query) => new Bidirectional(query),
};

const enum Owner {
  Starts = Mark.FlagA,
  Goals = Mark.FlagB,
}

class Bidirectional extends MarkingSearch {
  readonly #fromStarts = new Queue();
  readonly #fromGoals = new Queue();
  #forwards = true;
  #leftInLevel: number;
  /** From the current cell to the other side, once they meet. -1 if a start is itself a goal. */
  #bridge = -1;

  constructor(query: Query) {
    super(query);
    const { marks } = this;
    const shared = this.starts.find((start) => marks[start] & Mark.Goal);
    for (const start of shared === undefined ? this.starts : [shared]) {
      this.mark(start, Mark.Start | Owner.Starts);
      this.#fromStarts.push(start);
    }
    for (const goal of query.goals.map((cell) => indexOf(this.grid, cell))) {
      marks[goal] |= Mark.Start | Owner.Goals;
      this.#fromGoals.push(goal);
    }
    this.#leftInLevel = this.#fromStarts.size;
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      if (this.#forwards) this.#visit(this.#fromStarts, Owner.Starts, Owner.Goals);
      else this.#visit(this.#fromGoals, Owner.Goals, Owner.Starts);
      if (--this.#leftInLevel === 0) this.#beginLevel();
    }
    this.visited += taken;
    return taken;
  }

  override entryOf(cell: number): Entry | undefined {
    const entry = super.entryOf(cell);
    return entry && { ...entry, fromGoal: !(this.marks[cell] & Owner.Starts) };
  }

  /** The queue of the side whose turn it is. */
  *waiting(): Iterable<Entry> {
    for (const cell of this.#forwards ? this.#fromStarts : this.#fromGoals)
      yield this.entryOf(cell) as Entry;
  }

  #visit(queue: Queue, own: Owner, other: Owner): void {
    const { marks } = this;
    const cell = (this.cell = queue.shift());
    if (marks[cell] & other) this.status = 'found';
    for (
      let open = this.space.exitsOf(cell);
      open !== 0 && this.status === 'running';
      open &= open - 1
    ) {
      const heading = firstHeading(open);
      const next = this.topology.next(cell, heading);
      if (marks[next] & other) {
        this.#bridge = heading;
        this.status = 'found';
      } else if (!(marks[next] & own)) {
        this.mark(next, own | (heading + 1));
        queue.push(next);
      }
    }
  }

  #beginLevel(): void {
    const [ahead, behind] = [this.#fromStarts.size, this.#fromGoals.size];
    const isSealed = (this.#forwards ? ahead : behind) === 0;
    if (isSealed && this.status === 'running') this.status = 'unreachable';
    // Equal frontiers take turns. With no goal at all, only the starts have one.
    this.#forwards = behind === 0 || (ahead === behind ? !this.#forwards : ahead < behind);
    this.#leftInLevel = this.#forwards ? ahead : behind;
  }

  override path(): CompactPath {
    const { topology, cell } = this;
    const bridge = this.#bridge;
    if (bridge < 0) return super.path();
    return this.marks[cell] & Owner.Starts
      ? traceBothWays(topology, this, cell, bridge)
      : traceBothWays(topology, this, topology.next(cell, bridge), bridge ^ 2);
  }
}

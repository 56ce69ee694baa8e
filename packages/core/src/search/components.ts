import { Queue } from '../collections/queue.js';
import type { GridSpace } from '../space/grid-space.js';
import { firstHeading } from '../topology/square.js';
import type { Topology } from '../topology/topology.js';

/** The regions of vacant cells. Between vacant cells, each move must have a heading and one that leads back. */
export class Components {
  /** Equal for the cells of one region, and above 0. A cell that has never been vacant has 0. */
  readonly labels: Int32Array;
  /** Its own copy of the moves, so that it can take many edits one move at a time. */
  readonly #exits: Uint8Array;
  readonly #topology: Topology;
  #lastLabel = 0;
  /** The cells that an update may still visit before a new flood fill would have been quicker. */
  #visitsLeft = 0;

  /** By flood fill. */
  constructor({ stateCount, topology, isVacant, exitsOf }: GridSpace) {
    const labels = (this.labels = new Int32Array(stateCount));
    const exits = (this.#exits = new Uint8Array(stateCount));
    this.#topology = topology;
    const queue = new Queue();
    for (let first = 0; first < stateCount; first++) {
      if (labels[first] !== 0 || !isVacant(first)) continue;
      const label = (labels[first] = ++this.#lastLabel);
      queue.push(first);
      while (queue.size > 0) {
        const cell = queue.shift();
        for (let open = (exits[cell] = exitsOf(cell)); open !== 0; open &= open - 1) {
          const next = topology.next(cell, firstHeading(open));
          if (labels[next] !== 0) continue;
          labels[next] = label;
          queue.push(next);
        }
      }
    }
  }

  /** `touched` has both ends of every move that changed. False if it gave up halfway, which spoils it. */
  update({ isVacant, exitsOf }: GridSpace, touched: readonly number[]): boolean {
    const { labels } = this;
    const exits = this.#exits;
    const wanted = touched.map((cell) => (isVacant(cell) ? exitsOf(cell) : 0));
    this.#visitsLeft = 1024 + labels.length / 4;
    for (const cell of touched) if (isVacant(cell)) labels[cell] ||= ++this.#lastLabel;
    // New moves come first, since they may keep a region whole.
    for (const isNew of [true, false]) {
      for (const [at, cell] of touched.entries()) {
        let changed = isNew ? wanted[at] & ~exits[cell] : exits[cell] & ~wanted[at];
        for (; changed !== 0; changed &= changed - 1) this.#toggle(cell, firstHeading(changed));
      }
    }
    return this.#visitsLeft > 0 && this.#lastLabel < 2 ** 30;
  }

  #toggle(cell: number, heading: number): void {
    const { labels } = this;
    const next = this.#topology.next(cell, heading);
    const isNew = !(this.#exits[cell] & (1 << heading));
    if (isNew && labels[cell] !== labels[next]) {
      const smaller = this.#smallerSide(cell, next);
      const label = labels[smaller.has(cell) ? next : cell];
      for (const member of smaller) labels[member] = label;
    }
    this.#exits[cell] ^= 1 << heading;
    this.#exits[next] ^= 1 << (heading ^ 2);
    if (isNew) return;
    const label = ++this.#lastLabel;
    for (const member of this.#smallerSide(cell, next)) labels[member] = label;
  }

  /** Floods from both cells in turn (Even and Shiloach, 1981), until one has its whole region. Empty if they meet. */
  #smallerSide(first: number, second: number): ReadonlySet<number> {
    const sides = [new Set([first]), new Set([second])];
    const queues = sides.map((side) => side.values());
    for (let turn = 0; this.#visitsLeft-- > 0; turn ^= 1) {
      const { done, value: cell } = queues[turn].next();
      if (done) return sides[turn];
      for (let open = this.#exits[cell]; open !== 0; open &= open - 1) {
        const next = this.#topology.next(cell, firstHeading(open));
        if (sides[turn ^ 1].has(next)) return new Set();
        sides[turn].add(next);
      }
    }
    return new Set();
  }
}

import { MinHeap } from '../../collections/min-heap.js';
import type { HierarchyTables } from './contraction.js';
import type { Way } from './shrinking-graph.js';

/** The search up the hierarchy from one end of a query. It stops at the nodes that have labels. */
export class Climb {
  /** By rank, and Infinity where it has not been. */
  readonly costs: Float64Array;
  /** The rank below on the way there, or -1 at a node by which the end enters. */
  readonly parents: Int32Array;
  /** The ranks that it reached: those with labels from the front, and the others from the back. */
  readonly reached: Int32Array;
  labelledEnd = 0;
  unlabelledFirst: number;
  readonly #hierarchy: HierarchyTables;
  readonly #lengths: Float64Array;
  readonly #labelled: number;
  readonly #queue = new MinHeap();

  constructor(hierarchy: HierarchyTables, way: Way, labelled: number) {
    const count = (this.unlabelledFirst = hierarchy.nodes.length);
    this.#hierarchy = hierarchy;
    this.#lengths = hierarchy.costs[way];
    this.#labelled = labelled;
    this.costs = new Float64Array(count).fill(Infinity);
    this.parents = new Int32Array(count);
    this.reached = new Int32Array(count);
  }

  reset(): void {
    const { costs, reached } = this;
    while (this.labelledEnd > 0) costs[reached[--this.labelledEnd]] = Infinity;
    while (this.unlabelledFirst < reached.length) costs[reached[this.unlabelledFirst++]] = Infinity;
  }

  /** Takes a node of the overlay. */
  readonly enter = (node: number, cost: number): void => {
    this.#offer(this.#hierarchy.ranks[node], cost, -1);
  };

  /** Edges lead only upwards, so a node is final once all below it have had their turn. */
  finish(): void {
    const { firsts, heads } = this.#hierarchy;
    const [lengths, queue] = [this.#lengths, this.#queue];
    while (queue.size > 0) {
      const rank = queue.pop();
      const cost = this.costs[rank];
      for (let edge = firsts[rank]; edge < firsts[rank + 1]; edge++)
        this.#offer(heads[edge], cost + lengths[edge], rank);
    }
  }

  #offer(rank: number, cost: number, parent: number): void {
    const known = this.costs[rank];
    if (cost >= known) return;
    this.costs[rank] = cost;
    this.parents[rank] = parent;
    if (known < Infinity) return;
    if (rank < this.#labelled) this.reached[this.labelledEnd++] = rank;
    else this.#queue.push((this.reached[--this.unlabelledFirst] = rank), -rank);
  }
}

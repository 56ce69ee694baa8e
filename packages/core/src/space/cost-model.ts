import type { Weights } from '../grid/weights.js';
import type { Topology } from '../topology/topology.js';

/** A move costs its length times the weight of the cell that it enters. */
export class CostModel {
  /** No move of length 1 costs less. */
  readonly least: number;
  readonly #lastStraight: number;
  readonly #weights: ArrayLike<number> | undefined;

  constructor(topology: Topology, weights: Weights | undefined) {
    this.least = weights?.least ?? 1;
    this.#lastStraight = topology.lastStraight;
    this.#weights = weights?.values;
  }

  into(cell: number, heading: number): number {
    const length = heading > this.#lastStraight ? Math.SQRT2 : 1;
    return this.#weights ? length * this.#weights[cell] : length;
  }
}

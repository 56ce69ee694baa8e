import type { CostModel } from '../space/cost-model.js';
import { NO_HEADING } from '../space/space.js';
import { type Cell, cellAt, indexOf } from '../topology/cell.js';
import { type Direction, DIRECTIONS } from '../topology/square.js';
import type { Topology } from '../topology/topology.js';

/** The cells of a route, start first and both ends included. */
export interface Path extends Iterable<Cell> {
  /** The number of cells: one more than the number of moves. */
  readonly length: number;
  readonly start: Cell;
  readonly end: Cell;
  /** Its moves through a portal or across a wrapped edge, in order. Only movement rules make any. */
  readonly jumps?: readonly Jump[];
}

export interface Jump {
  /** The position in the path of the cell where it lands, from 0. */
  readonly index: number;
  /** The way in which it crosses an edge. A portal has none. */
  readonly direction?: Direction;
}

/** `structuredClone` would drop a path's cells in silence. It refuses a symbol, and quotes it. */
export const NOT_CLONEABLE = Symbol('use plainResult');

/** A path stored as its first cell and one byte a move. */
export class CompactPath implements Path {
  readonly length: number;
  readonly start: Cell;
  readonly end: Cell;
  readonly toSend = NOT_CLONEABLE;
  readonly #topology: Topology;
  readonly #headings: Uint8Array;
  readonly #landings: readonly number[];
  #jumps: Jump[] | undefined;

  /** `landings` are the cells that the moves without a heading lead to, in order. */
  constructor(
    topology: Topology,
    start: Cell,
    end: Cell,
    headings: Uint8Array,
    landings: readonly number[] = [],
  ) {
    this.length = headings.length + 1;
    this.start = start;
    this.end = end;
    this.#topology = topology;
    this.#headings = headings;
    this.#landings = landings;
  }

  get jumps(): readonly Jump[] {
    if (this.#jumps || !(this.#topology.wraps || this.#landings.length > 0))
      return (this.#jumps ??= []);
    const jumps: Jump[] = [];
    let [index, last] = [0, this.start];
    for (const cell of this) {
      const heading = this.#headings[index - 1];
      if (heading === NO_HEADING) jumps.push({ index });
      else if (index > 0 && heading !== this.#topology.headingBetween(last, cell))
        jumps.push({ index, direction: DIRECTIONS[heading] });
      [index, last] = [index + 1, cell];
    }
    return (this.#jumps = jumps);
  }

  *[Symbol.iterator](): IterableIterator<Cell> {
    const topology = this.#topology;
    const headings = this.#headings;
    let cell = indexOf(topology, this.start);
    yield cellAt(topology, cell);
    for (let move = 0, jump = 0; move < headings.length; move++) {
      const heading = headings[move];
      cell = heading === NO_HEADING ? this.#landings[jump++] : topology.next(cell, heading);
      yield cellAt(topology, cell);
    }
  }

  /** The sum of each move's length times the weight of the cell that it enters. It must take no portal. Without a model, all weigh 1. */
  costWith(costs: Pick<CostModel, 'into'> | undefined): number {
    const topology = this.#topology;
    const headings = this.#headings;
    const { lastStraight } = topology;
    let cell = indexOf(topology, this.start);
    // Summed apart, so that an unweighted cost is rounded once.
    let straight = 0;
    let diagonal = 0;
    for (let move = 0; move < headings.length; move++) {
      const weight = costs ? costs.into((cell = topology.next(cell, headings[move])), 0) : 1;
      if (headings[move] > lastStraight) diagonal += weight;
      else straight += weight;
    }
    return straight + diagonal * Math.SQRT2;
  }

  toJSON(): Cell[] {
    return [...this];
  }
}

import { countExits, firstHeading, indexSteps } from '../topology/square.js';
import type { DeadEndTrees } from './dead-end-trees.js';

/** A core cell, as so many moves along an arc. A junction is 0 moves along its first. */
export interface Place {
  readonly arc: number;
  readonly offset: number;
}

/**
 * The core as a graph, whose nodes are its junctions and whose arcs are whole corridors.
 * An arc's number is four times its node's, plus the heading by which it leaves.
 */
export class Junctions {
  readonly count: number;
  /** For each node, a bit for each of its arcs. */
  readonly exits: Uint8Array;
  /** Zero where there is no arc. */
  readonly lengths: Int32Array;
  /** The same corridor from its other end. */
  readonly reverses: Int32Array;
  readonly longest: number;
  readonly #cells: number[] = [];
  readonly #arcs: Int32Array;
  /** -1 until a core cell has its place. */
  readonly #offsets: Int32Array;
  readonly #exits: Uint8Array;
  readonly #steps: Int32Array;

  constructor(trees: DeadEndTrees, cols: number) {
    const exits = (this.#exits = trees.exits);
    this.#steps = indexSteps(cols);
    this.#arcs = new Int32Array(exits.length);
    this.#offsets = new Int32Array(exits.length).fill(-1);
    const lengths: number[] = [];
    const reverses: number[] = [];
    const isUnplaced = (cell: number): boolean => this.#offsets[cell] < 0 && trees.isCore(cell);
    const link = (node: number): void => {
      for (let arc = 4 * node; arc < 4 * node + 4; arc++) {
        const isOpen = exits[this.#cells[node]] & (1 << (arc & 3));
        const { length, reverse } = isOpen ? this.#followArc(arc) : { length: 0, reverse: arc };
        lengths.push(length);
        reverses.push(reverse);
      }
    };

    for (let cell = 0; cell < exits.length; cell++) {
      if (isUnplaced(cell) && countExits(exits[cell]) !== 2) this.#addNode(cell);
    }
    for (let node = 0; node < this.#cells.length; node++) link(node);
    // What is left is rings without a junction, and any of their cells can stand for one.
    for (let cell = 0; cell < exits.length; cell++) if (isUnplaced(cell)) link(this.#addNode(cell));

    this.count = this.#cells.length;
    this.exits = Uint8Array.from(this.#cells, (cell) => exits[cell]);
    this.lengths = Int32Array.from(lengths);
    this.reverses = Int32Array.from(reverses);
    this.longest = lengths.reduce((a, b) => Math.max(a, b), 0);
  }

  placeOf(cell: number): Place {
    return { arc: this.#arcs[cell], offset: this.#offsets[cell] };
  }

  /** A place as seen from each node that it lies next to. */
  approachesTo(place: Place): Place[] {
    const { arc, offset } = place;
    return offset === 0
      ? [place]
      : [place, { arc: this.reverses[arc], offset: this.lengths[arc] - offset }];
  }

  /** From a place's node to the place. */
  headingsTo({ arc, offset }: Place): Uint8Array {
    const headings = new Uint8Array(offset);
    let cell = this.#cells[arc >> 2];
    for (let move = 0, heading = arc & 3; move < offset; move++) {
      cell += this.#steps[(headings[move] = heading)];
      heading = this.#onward(cell, heading);
    }
    return headings;
  }

  #addNode(cell: number): number {
    this.#arcs[cell] = 4 * this.#cells.length;
    this.#offsets[cell] = 0;
    return this.#cells.push(cell) - 1;
  }

  /** Walks an arc to the next node, and gives its cells their places. */
  #followArc(arc: number): { length: number; reverse: number } {
    let cell = this.#cells[arc >> 2];
    for (let length = 1, heading = arc & 3; ; length++) {
      cell += this.#steps[heading];
      if (this.#offsets[cell] === 0) return { length, reverse: this.#arcs[cell] + (heading ^ 2) };
      this.#arcs[cell] = arc;
      this.#offsets[cell] = length;
      heading = this.#onward(cell, heading);
    }
  }

  #onward(cell: number, heading: number): number {
    return firstHeading(this.#exits[cell] & ~(1 << (heading ^ 2)));
  }
}

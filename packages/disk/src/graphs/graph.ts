import { Edge, type Edges } from './edges.js';

/** The edges of some regions, with their nodes numbered. Edge `e` has the arcs `2e`, forth, and `2e + 1`, back. */
export class Graph {
  nodeCount = 0;
  /** By node. */
  readonly cells: Float64Array;
  /** By arc: the node that it leaves, and its cost. It leads to the node that `arc ^ 1` leaves. */
  readonly tails: Int32Array;
  readonly costs: Float64Array;
  /** Open addressing, from a cell to its node plus one. */
  readonly #table: Int32Array;
  readonly #shift: number;

  constructor(parts: readonly Edges[]) {
    const arcs = parts.reduce((sum, edges) => sum + (2 * edges.length) / Edge.Length, 0);
    this.cells = new Float64Array(arcs);
    this.tails = new Int32Array(arcs);
    this.costs = new Float64Array(arcs);
    this.#shift = Math.clz32(arcs + 1);
    this.#table = new Int32Array(2 ** (32 - this.#shift));
    let arc = 0;
    for (const edges of parts) {
      for (let at = 0; at < edges.length; at += Edge.Length) {
        this.costs[arc] = edges[at + Edge.CostForth];
        this.tails[arc++] = this.#add(edges[at + Edge.From]);
        this.costs[arc] = edges[at + Edge.CostBack];
        this.tails[arc++] = this.#add(edges[at + Edge.To]);
      }
    }
  }

  arrays(): ArrayBufferView[] {
    return [this.cells, this.tails, this.costs, this.#table];
  }

  /** -1 for a cell that is no node. */
  nodeAt(cell: number): number {
    return this.#table[this.#slotOf(cell)] - 1;
  }

  #add(cell: number): number {
    const slot = this.#slotOf(cell);
    if (this.#table[slot] === 0) {
      this.cells[this.nodeCount] = cell;
      this.#table[slot] = ++this.nodeCount;
    }
    return this.#table[slot] - 1;
  }

  /** Fibonacci hashing, after a round that mixes the bits, since the cells of a line are evenly spaced. */
  #slotOf(cell: number): number {
    const table = this.#table;
    const mixed = Math.imul(cell ^ (cell / 2 ** 32), 0x85ebca6b);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> this.#shift;
    while (table[slot] !== 0 && this.cells[table[slot] - 1] !== cell)
      slot = (slot + 1) & (table.length - 1);
    return slot;
  }
}

import { MinHeap } from '@mazeworks/core/internal/collections';
import type { Edges } from './edges.js';
import { Graph } from './graph.js';

/** What a graph and its search hold, for each edge. */
export const SEARCH_BYTES_AN_EDGE = 96;

/** Dijkstra's algorithm on a graph. It keeps its costs, so new seeds cost only as much as they improve. */
export class GraphSearch {
  readonly graph: Graph;
  /** Each node's arcs, as a linked list that -1 ends. */
  readonly #firstArcs: Int32Array;
  readonly #nextArcs: Int32Array;
  /** By node: its cost, the seed that it was reached from, and the last arc of the way. */
  readonly #costs: Float64Array;
  readonly #origins: Int32Array;
  readonly #arcsIn: Int32Array;
  readonly #heap = new MinHeap();
  #node = -1;

  constructor(parts: readonly Edges[]) {
    const { nodeCount, tails } = (this.graph = new Graph(parts));
    this.#firstArcs = new Int32Array(nodeCount).fill(-1);
    this.#nextArcs = new Int32Array(tails.length);
    tails.forEach((tail, arc) => {
      this.#nextArcs[arc] = this.#firstArcs[tail];
      this.#firstArcs[tail] = arc;
    });
    this.#costs = new Float64Array(nodeCount).fill(Infinity);
    this.#origins = new Int32Array(nodeCount);
    this.#arcsIn = new Int32Array(nodeCount);
  }

  arrays(): ArrayBufferView[] {
    const own = [this.#firstArcs, this.#nextArcs, this.#costs, this.#origins, this.#arcsIn];
    return [...own, ...this.graph.arrays()];
  }

  /** A cell that is no node leads nowhere in this graph. */
  seed(cell: number, cost: number): void {
    const node = this.graph.nodeAt(cell);
    if (node >= 0) this.#offer(node, cost, node, -1);
  }

  /** The node that `next` came to: its cell, its cost, and the cell of the seed that it was reached from. */
  get cell(): number {
    return this.graph.cells[this.#node];
  }

  get cost(): number {
    return this.#costs[this.#node];
  }

  get origin(): number {
    return this.graph.cells[this.#origins[this.#node]];
  }

  /** Takes the cheapest node that was improved. False if none is left below `bound`. */
  next(bound = Infinity): boolean {
    for (const heap = this.#heap; heap.size > 0 && heap.keys[0] < bound;) {
      const cost = heap.keys[0];
      this.#node = heap.pop();
      if (cost === this.cost) return true;
    }
    return false;
  }

  expand(): void {
    const [node, { tails, costs }] = [this.#node, this.graph];
    for (let arc = this.#firstArcs[node]; arc >= 0; arc = this.#nextArcs[arc])
      this.#offer(tails[arc ^ 1], this.#costs[node] + costs[arc], this.#origins[node], arc);
  }

  /** The arcs of a cheapest path, from its far end. It leaves no costs behind, and must find none. */
  arcsBetween(from: number, to: number): number[] {
    const { graph } = this;
    const [goal, reached] = [graph.nodeAt(to), [] as number[]];
    this.seed(from, 0);
    do {
      if (!this.next()) throw new Error('a graph has no path where its join had one');
      reached.push(this.#node);
      this.expand();
    } while (this.#node !== goal);
    const arcs = [];
    for (let arc = this.#arcsIn[goal]; arc >= 0; arc = this.#arcsIn[graph.tails[arc]])
      arcs.push(arc);
    while (this.#heap.size > 0) reached.push(this.#heap.pop());
    for (const node of reached) this.#costs[node] = Infinity;
    return arcs;
  }

  #offer(node: number, cost: number, origin: number, arc: number): void {
    if (cost >= this.#costs[node]) return;
    this.#costs[node] = cost;
    this.#origins[node] = origin;
    this.#arcsIn[node] = arc;
    this.#heap.push(node, cost);
  }
}

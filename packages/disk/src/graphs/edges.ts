import { doubled } from '@mazeworks/core/internal/collections';

/** A graph, as the fields of one edge after another. A node is a cell's number in the maze. */
export type Edges = Float64Array;

export const enum Edge {
  From,
  To,
  /** The two ways differ, since a move pays for the cell that it enters. */
  CostForth,
  CostBack,
  Length,
}

export const EDGE_BYTES = 8 * Edge.Length;

export class EdgeList {
  count = 0;
  #edges = new Float64Array(256 * Edge.Length);

  add(from: number, to: number, forth: number, back: number): void {
    const at = Edge.Length * this.count++;
    if (at === this.#edges.length) this.#edges = doubled(this.#edges);
    this.#edges[at + Edge.From] = from;
    this.#edges[at + Edge.To] = to;
    this.#edges[at + Edge.CostForth] = forth;
    this.#edges[at + Edge.CostBack] = back;
  }

  take(): Edges {
    return this.#edges.slice(0, Edge.Length * this.count);
  }
}

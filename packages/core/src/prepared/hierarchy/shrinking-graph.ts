import type { Budget } from '../budget.js';

/** Along an edge from the node that lists it, and back. */
export const enum Way {
  Out,
  In,
}

export type ByWay<Table> = [Table, Table];

/**
 * Adjacency lists in one pool, for a graph that loses nodes and gains shortcuts. Both ends list an edge, with
 * its cost each way. Where every edge costs the same both ways, the two ways share their tables.
 */
export class ShrinkingGraph {
  readonly firsts: Int32Array;
  readonly degrees: Int32Array;
  heads: Int32Array;
  costs: ByWay<Float64Array>;
  /** The node that a shortcut passes, or -1. */
  middles: ByWay<Int32Array>;
  readonly isSymmetric: boolean;
  readonly #rooms: Int32Array;
  readonly #budget: Budget;
  #used = 0;

  constructor(nodes: number, isSymmetric: boolean, budget: Budget) {
    this.isSymmetric = isSymmetric;
    this.#budget = budget;
    this.firsts = budget.allocate(Int32Array, nodes);
    this.degrees = budget.allocate(Int32Array, nodes);
    this.#rooms = budget.allocate(Int32Array, nodes);
    const room = 8 * nodes + 16;
    this.heads = budget.allocate(Int32Array, room);
    this.costs = byWay(isSymmetric, () => budget.allocate(Float64Array, room));
    this.middles = byWay(isSymmetric, () => budget.allocate(Int32Array, room));
  }

  /** Keeps the cheaper of this and any arc from `tail` to `head` that there is. */
  addArc(tail: number, head: number, cost: number, middle: number): void {
    const [there, back] = [this.#entryFor(tail, head), this.#entryFor(head, tail)];
    const { costs, middles } = this;
    if (cost >= costs[Way.Out][there]) return;
    costs[Way.Out][there] = costs[Way.In][back] = cost;
    middles[Way.Out][there] = middles[Way.In][back] = middle;
  }

  /** Takes a node out of its neighbours' lists. Its own stays as it is. */
  detach(node: number): void {
    const { firsts, degrees, heads } = this;
    for (let edge = firsts[node]; edge < firsts[node] + degrees[node]; edge++) {
      const other = heads[edge];
      let entry = firsts[other];
      while (heads[entry] !== node) entry++;
      this.#move(firsts[other] + --degrees[other], entry);
    }
  }

  release(): void {
    const { firsts, degrees, heads, costs, middles } = this;
    this.#budget.release(firsts, degrees, this.#rooms, heads, ...costs, ...middles);
  }

  #entryFor(node: number, head: number): number {
    const { firsts, degrees, heads } = this;
    const end = firsts[node] + degrees[node];
    for (let entry = firsts[node]; entry < end; entry++) if (heads[entry] === head) return entry;
    if (degrees[node] === this.#rooms[node]) this.#enlarge(node);
    const entry = firsts[node] + degrees[node]++;
    this.heads[entry] = head;
    this.costs[Way.Out][entry] = this.costs[Way.In][entry] = Infinity;
    return entry;
  }

  /** Moves a list to the end of the pool, with twice the room. */
  #enlarge(node: number): void {
    const room = (this.#rooms[node] = Math.max(4, 2 * this.#rooms[node]));
    if (this.#used + room > this.heads.length) {
      const [budget, length] = [this.#budget, Math.ceil(1.5 * (this.#used + room))];
      this.heads = budget.resize(this.heads, length);
      this.costs = byWay(this.isSymmetric, (way) => budget.resize(this.costs[way], length));
      this.middles = byWay(this.isSymmetric, (way) => budget.resize(this.middles[way], length));
    }
    for (let index = 0; index < this.degrees[node]; index++)
      this.#move(this.firsts[node] + index, this.#used + index);
    this.firsts[node] = this.#used;
    this.#used += room;
  }

  #move(from: number, to: number): void {
    const { heads, costs, middles } = this;
    heads[to] = heads[from];
    for (let way = 0; way < 2; way++) {
      costs[way][to] = costs[way][from];
      middles[way][to] = middles[way][from];
    }
  }
}

export function byWay<Made>(isSymmetric: boolean, make: (way: Way) => Made): ByWay<Made> {
  const out = make(Way.Out);
  return [out, isSymmetric ? out : make(Way.In)];
}

import { MinHeap } from '../../collections/min-heap.js';
import type { Budget } from '../budget.js';
import { type ShrinkingGraph, Way } from './shrinking-graph.js';

/** Sums of the same moves in another order differ by rounding, and should still tie. */
export const TIE = 1 + 1e-14;
/** A search that stops early only costs a shortcut that was not needed. */
const MOST_VISITS = 60;

/** Finds which shortcuts must take a node's place: those for which no other way, a witness, is as cheap. */
export class WitnessSearch {
  /** The tail, the head and the cost of each that the last call found. */
  readonly shortcuts: number[] = [];
  /** How many edges all the calls have read. */
  work = 0;
  readonly #graph: ShrinkingGraph;
  readonly #costs: Float64Array;
  /** For a node still without a witness, what one may cost. Otherwise -1. */
  readonly #allowances: Float64Array;
  readonly #reached: Int32Array;
  readonly #heap = new MinHeap();

  constructor(graph: ShrinkingGraph, budget: Budget) {
    const nodes = graph.firsts.length;
    this.#graph = graph;
    this.#costs = budget.allocate(Float64Array, nodes).fill(Infinity);
    this.#allowances = budget.allocate(Float64Array, nodes).fill(-1);
    this.#reached = budget.allocate(Int32Array, nodes);
  }

  /** Returns how many there are. */
  findShortcuts(node: number): number {
    const { firsts, degrees, heads, costs, isSymmetric } = this.#graph;
    const [allowances, shortcuts] = [this.#allowances, this.shortcuts];
    const [outward, inward] = costs;
    const end = firsts[node] + degrees[node];
    let length = 0;
    for (let entry = firsts[node]; entry < end; entry++) {
      const first = isSymmetric ? entry + 1 : firsts[node];
      let targets = 0;
      let limit = 0;
      for (let exit = first; exit < end; exit++) {
        const allowance = (inward[entry] + outward[exit]) * TIE;
        if (exit === entry || allowance === Infinity) continue;
        allowances[heads[exit]] = allowance;
        if (allowance > limit) limit = allowance;
        targets++;
      }
      if (targets === 0) continue;
      this.#search(heads[entry], node, targets, limit);
      for (let exit = first; exit < end; exit++) {
        if (allowances[heads[exit]] < 0) continue;
        allowances[heads[exit]] = -1;
        shortcuts[length++] = heads[entry];
        shortcuts[length++] = heads[exit];
        shortcuts[length++] = inward[entry] + outward[exit];
      }
    }
    return length / 3;
  }

  release(budget: Budget): void {
    budget.release(this.#costs, this.#allowances, this.#reached);
  }

  /** Dijkstra's algorithm, until every target has a witness or none can be found. */
  #search(source: number, avoided: number, targets: number, limit: number): void {
    const { firsts, degrees, heads } = this.#graph;
    const lengths = this.#graph.costs[Way.Out];
    const costs = this.#costs;
    const allowances = this.#allowances;
    const reached = this.#reached;
    const heap = this.#heap;
    let count = 0;
    costs[(reached[count++] = avoided)] = costs[(reached[count++] = source)] = 0;
    heap.size = 0;
    heap.push(source, 0);
    for (let visits = 0; heap.size > 0 && targets > 0 && visits < MOST_VISITS;) {
      const cost = heap.keys[0];
      const node = heap.pop();
      if (cost > costs[node]) continue;
      visits++;
      this.work += degrees[node];
      for (let edge = firsts[node], end = edge + degrees[node]; edge < end; edge++) {
        const next = heads[edge];
        const offer = cost + lengths[edge];
        if (offer >= costs[next] || offer > limit) continue;
        if (costs[next] === Infinity) reached[count++] = next;
        costs[next] = offer;
        heap.push(next, offer);
        if (offer > allowances[next]) continue;
        allowances[next] = -1;
        targets--;
      }
    }
    while (count > 0) costs[reached[--count]] = Infinity;
  }
}

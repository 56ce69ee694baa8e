// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Nodes are taken out one by one,
// and shortcuts keep the distances among the rest. Then a cheapest path climbs to one node and descends.
import { MinHeap } from '../../collections/min-heap.js';
import { type Budget, type Building, OverBudget } from '../budget.js';
import type { Overlay } from '../overlays/overlay.js';
import { type ByWay, byWay, ShrinkingGraph } from './shrinking-graph.js';
import { WitnessSearch } from './witness-search.js';

/** Nodes are known by rank, with 0 for the last to be taken out. Each lists its edges to lower numbers. */
export interface HierarchyTables {
  readonly ranks: Int32Array;
  readonly nodes: Int32Array;
  readonly firsts: Int32Array;
  readonly heads: Int32Array;
  readonly costs: ByWay<Float64Array>;
  /** The rank that a shortcut passes, or -1 for an edge of the overlay. */
  readonly middles: ByWay<Int32Array>;
}

/** What a node's priority adds to its level, and by what factor it may pass the next node's and still go first. */
const PRIORITY = { aDegree: 0.5, growth: 4, slack: 1.15 };
/** An entry of the priority queue, which doubles as it grows. */
const QUEUE_BYTES = 24;
const NODES_IN_A_PIECE = 512;
const WORK_IN_A_PIECE = 2 ** 17;
/** Edges that the witness searches may read. A graph that needs more is too dense for a hierarchy to pay. */
const MOST_WORK = { fixed: 6e8, aNode: 2500 };

export function* contract(
  overlay: Overlay,
  isSymmetric: boolean,
  budget: Budget,
): Building<HierarchyTables> {
  const count = overlay.nodeCount;
  const graph = new ShrinkingGraph(count, isSymmetric, budget);
  for (let node = 0; node < count; node++) {
    overlay.forEachEdge(node, (other, there, back) => {
      graph.addArc(node, other, there, -1);
      graph.addArc(other, node, back, -1);
    });
    if (node % NODES_IN_A_PIECE === 0) yield (0.1 * node) / count;
  }
  const order = new Order(graph, budget);
  while (order.left > 0) {
    order.contractSome();
    if (order.work > MOST_WORK.fixed + MOST_WORK.aNode * count) throw new OverBudget();
    // The last nodes take far longer than the first.
    yield 1 - 0.9 * Math.sqrt(order.left / count);
  }
  order.release();
  const tables = inRankOrder(graph, order.nodes, budget);
  graph.release();
  return tables;
}

/** Takes out next the node that adds the fewest edges for those it removes, and has the least below it. */
class Order {
  readonly nodes: Int32Array;
  left: number;
  readonly #graph: ShrinkingGraph;
  readonly #budget: Budget;
  readonly #witnesses: WitnessSearch;
  readonly #levels: Int32Array;
  readonly #queue = new MinHeap();

  constructor(graph: ShrinkingGraph, budget: Budget) {
    this.left = graph.firsts.length;
    this.#graph = graph;
    this.#budget = budget;
    this.#witnesses = new WitnessSearch(graph, budget);
    budget.left -= QUEUE_BYTES * this.left;
    this.nodes = budget.allocate(Int32Array, this.left);
    this.#levels = budget.allocate(Int32Array, this.left);
    for (let node = 0; node < this.left; node++)
      this.#queue.push(node, PRIORITY.aDegree * graph.degrees[node]);
  }

  get work(): number {
    return this.#witnesses.work;
  }

  /** A priority is worked out only when its node comes up, which then waits again if it has risen. */
  contractSome(): void {
    const [graph, queue, witnesses, levels] = [
      this.#graph,
      this.#queue,
      this.#witnesses,
      this.#levels,
    ];
    const { firsts, degrees } = graph;
    const pause = witnesses.work + WORK_IN_A_PIECE;
    for (
      let turn = 0;
      turn < 4 * NODES_IN_A_PIECE && this.left > 0 && witnesses.work < pause;
      turn++
    ) {
      const node = queue.pop();
      const degree = degrees[node];
      const mostPriority = PRIORITY.slack * queue.keys[0] + 1;
      const least = levels[node] + PRIORITY.aDegree * degree;
      if (least > mostPriority) {
        queue.push(node, least);
        continue;
      }
      const count = witnesses.findShortcuts(node);
      const added = graph.isSymmetric ? count : count / 2;
      const priority = least + (PRIORITY.growth * added) / (degree || 1);
      if (priority > mostPriority) {
        queue.push(node, priority);
        continue;
      }
      this.nodes[--this.left] = node;
      graph.detach(node);
      for (let edge = firsts[node]; edge < firsts[node] + degree; edge++)
        levels[graph.heads[edge]] = Math.max(levels[graph.heads[edge]], levels[node] + 1);
      const { shortcuts } = witnesses;
      for (let at = 0; at < 3 * count; at += 3)
        graph.addArc(shortcuts[at], shortcuts[at + 1], shortcuts[at + 2], node);
    }
  }

  release(): void {
    this.#witnesses.release(this.#budget);
    this.#budget.release(this.#levels);
    this.#budget.left += QUEUE_BYTES * this.nodes.length;
  }
}

function inRankOrder(graph: ShrinkingGraph, nodes: Int32Array, budget: Budget): HierarchyTables {
  const ranks = budget.allocate(Int32Array, nodes.length);
  const firsts = budget.allocate(Int32Array, nodes.length + 1);
  nodes.forEach((node, rank) => {
    ranks[node] = rank;
    firsts[rank + 1] = firsts[rank] + graph.degrees[node];
  });
  const edges = firsts[nodes.length];
  const heads = budget.allocate(Int32Array, edges);
  const costs = byWay(graph.isSymmetric, () => budget.allocate(Float64Array, edges));
  const middles = byWay(graph.isSymmetric, () => budget.allocate(Int32Array, edges));
  nodes.forEach((node, rank) => {
    for (
      let edge = firsts[rank], from = graph.firsts[node];
      edge < firsts[rank + 1];
      edge++, from++
    ) {
      heads[edge] = ranks[graph.heads[from]];
      for (let way = 0; way < 2; way++) {
        costs[way][edge] = graph.costs[way][from];
        middles[way][edge] = graph.middles[way][from] < 0 ? -1 : ranks[graph.middles[way][from]];
      }
    }
  });
  return { ranks, nodes, firsts, heads, costs, middles };
}

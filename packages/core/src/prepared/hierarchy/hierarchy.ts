import type { PathBuilder } from '../../paths/path-builder.js';
import type { Overlay } from '../overlays/overlay.js';
import { Climb } from './climb.js';
import type { HierarchyTables } from './contraction.js';
import { costToHub, type LabelTables } from './labels.js';
import { type ByWay, Way } from './shrinking-graph.js';

/** For each node: a climb's cost, parent and list from each end, and a hub's cost. */
export const QUERY_BYTES_A_NODE = 40;

/** Cheapest ways through an overlay. Each end climbs to nodes with labels, and the two meet at the best top. */
export class Hierarchy {
  readonly #overlay: Overlay;
  readonly #tables: HierarchyTables;
  readonly #labels: ByWay<LabelTables>;
  readonly #climbs: ByWay<Climb>;
  /** From the start to each hub. It is all Infinity between queries. */
  readonly #hubCosts: Float64Array;
  #top = -1;

  constructor(overlay: Overlay, tables: HierarchyTables, labels: ByWay<LabelTables>) {
    const labelled = labels[Way.Out].firsts.length - 1;
    this.#overlay = overlay;
    this.#tables = tables;
    this.#labels = labels;
    this.#climbs = [new Climb(tables, Way.Out, labelled), new Climb(tables, Way.In, labelled)];
    this.#hubCosts = new Float64Array(labelled).fill(Infinity);
  }

  /** The cost of the cheapest way that passes a node, or Infinity. */
  cost(start: number, goal: number): number {
    const [forth, back] = this.#climbs;
    this.#climb(forth, start, true);
    this.#climb(back, goal, false);
    let best = Infinity;
    for (let at = back.unlabelledFirst; at < back.reached.length; at++) {
      const rank = back.reached[at];
      if (forth.costs[rank] + back.costs[rank] < best)
        best = forth.costs[rank] + back.costs[(this.#top = rank)];
    }
    this.#spread(forth);
    best = this.#meet(back, best);
    this.#clear(forth);
    return best;
  }

  /** Writes the way that `cost` has just found. */
  write(start: number, goal: number, writer: PathBuilder): void {
    const { nodes } = this.#tables;
    const [up, down] = [this.#ranksToTop(Way.Out), this.#ranksToTop(Way.In)];
    this.#overlay.writeAccess(start, true, nodes[up[0]], writer);
    // A stack of the ranks still to pass. A shortcut gives way to the node that it stands for.
    const ahead = down.concat(up.slice(0, -1).reverse());
    let from = ahead.pop() as number;
    while (ahead.length > 0) {
      const to = ahead[ahead.length - 1];
      const middle =
        from > to ? this.#middleOf(from, to, Way.Out) : this.#middleOf(to, from, Way.In);
      if (middle >= 0) ahead.push(middle);
      else {
        this.#overlay.writeEdge(nodes[from], nodes[to], writer);
        from = ahead.pop() as number;
      }
    }
    this.#overlay.writeAccess(goal, false, nodes[from], writer);
  }

  #climb(climb: Climb, cell: number, isStart: boolean): void {
    climb.reset();
    this.#overlay.forEachAccess(cell, isStart, climb.enter);
    climb.finish();
  }

  #spread({ reached, labelledEnd, costs: climbed }: Climb): void {
    const { firsts, hubs, costs } = this.#labels[Way.Out];
    const hubCosts = this.#hubCosts;
    for (let at = 0; at < labelledEnd; at++) {
      const rank = reached[at];
      const soFar = climbed[rank];
      for (let entry = firsts[rank], end = firsts[rank + 1]; entry < end; entry++) {
        const cost = soFar + costs[entry];
        if (cost < hubCosts[hubs[entry]]) hubCosts[hubs[entry]] = cost;
      }
    }
  }

  #meet({ reached, labelledEnd, costs: climbed }: Climb, best: number): number {
    const { firsts, hubs, costs } = this.#labels[Way.In];
    const hubCosts = this.#hubCosts;
    for (let at = 0; at < labelledEnd; at++) {
      const rank = reached[at];
      const soFar = climbed[rank];
      for (let entry = firsts[rank], end = firsts[rank + 1]; entry < end; entry++) {
        const cost = hubCosts[hubs[entry]] + (soFar + costs[entry]);
        if (cost >= best) continue;
        best = cost;
        this.#top = hubs[entry];
      }
    }
    return best;
  }

  #clear({ reached, labelledEnd }: Climb): void {
    const { firsts, hubs } = this.#labels[Way.Out];
    const hubCosts = this.#hubCosts;
    for (let at = 0; at < labelledEnd; at++) {
      for (let entry = firsts[reached[at]], end = firsts[reached[at] + 1]; entry < end; entry++)
        hubCosts[hubs[entry]] = Infinity;
    }
  }

  /** The ranks from where one end enters up to the top: first as it climbed, and then as the labels say. */
  #ranksToTop(way: Way): number[] {
    const { costs, parents, reached, labelledEnd } = this.#climbs[way];
    const { firsts, heads } = this.#tables;
    const [labels, lengths, top] = [this.#labels[way], this.#tables.costs[way], this.#top];
    let rank = top;
    for (let at = 0, least = Infinity; top < this.#hubCosts.length && at < labelledEnd; at++) {
      const cost = costs[reached[at]] + costToHub(labels, reached[at], top);
      if (cost < least) [least, rank] = [cost, reached[at]];
    }
    const ranks = [];
    for (let below = rank; below >= 0; below = parents[below]) ranks.push(below);
    ranks.reverse();
    while (rank !== top) {
      // The label's cost was made by this very sum, so the two are equal to the last bit.
      const cost = costToHub(labels, rank, top);
      let edge = firsts[rank];
      while (lengths[edge] > cost || lengths[edge] + costToHub(labels, heads[edge], top) !== cost)
        edge++;
      ranks.push((rank = heads[edge]));
    }
    return ranks;
  }

  #middleOf(lower: number, upper: number, way: Way): number {
    const { firsts, heads, middles } = this.#tables;
    return middles[way][heads.indexOf(upper, firsts[lower])];
  }
}

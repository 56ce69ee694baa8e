// Hub labels (Abraham, Delling, Goldberg and Werneck, 2012). A node's label lists the tops of its cheapest
// paths, with their costs, so a distance is the least sum over the hubs that two labels share.
import type { Budget, Building } from '../budget.js';
import type { HierarchyTables } from './contraction.js';
import { type ByWay, byWay, Way } from './shrinking-graph.js';
import { TIE } from './witness-search.js';

/** Labels for the first so many ranks, each in order of its hubs. The rest climb to those. */
export interface LabelTables {
  readonly firsts: Int32Array;
  readonly hubs: Int32Array;
  readonly costs: Float64Array;
}

type GrowingLabels = { -readonly [Name in keyof LabelTables]: LabelTables[Name] };

const ENTRY_BYTES = 12;
/** A table is copied as it grows and again when it is cut to size. */
const COPIES = 3;
const ENTRIES_IN_A_PIECE = 4096;

/** Labels ranks from the top down, until they have `mostBytes` or the budget would be spent. */
export function* buildLabels(
  hierarchy: HierarchyTables,
  mostBytes: number,
  budget: Budget,
): Building<ByWay<LabelTables>> {
  const count = hierarchy.nodes.length;
  const isSymmetric = hierarchy.costs[Way.Out] === hierarchy.costs[Way.In];
  const ways = isSymmetric ? 1 : 2;
  const builder = new LabelBuilder(hierarchy, isSymmetric, budget);
  const mostEntries = Math.min(mostBytes, budget.left / COPIES) / ENTRY_BYTES / ways;
  let rank = 0;
  for (let pause = 0; rank < count; rank++) {
    if (
      !builder.label(rank, Way.Out, mostEntries) ||
      (!isSymmetric && !builder.label(rank, Way.In, mostEntries))
    )
      break;
    const entries = builder.labels[Way.Out].firsts[rank + 1];
    if (entries < pause) continue;
    pause = entries + ENTRIES_IN_A_PIECE;
    yield Math.max(rank / count, entries / mostEntries);
  }
  return byWay(isSymmetric, (way) => {
    const { firsts, hubs, costs } = builder.labels[way];
    return {
      firsts: firsts.slice(0, rank + 1),
      hubs: budget.resize(hubs, firsts[rank]),
      costs: budget.resize(costs, firsts[rank]),
    };
  });
}

class LabelBuilder {
  readonly labels: ByWay<GrowingLabels>;
  readonly #hierarchy: HierarchyTables;
  readonly #budget: Budget;
  /** By hub, for the label under way. */
  readonly #offers: Float64Array;
  readonly #offered: Int32Array;

  constructor(hierarchy: HierarchyTables, isSymmetric: boolean, budget: Budget) {
    const count = hierarchy.nodes.length;
    this.#hierarchy = hierarchy;
    this.#budget = budget;
    this.#offers = budget.allocate(Float64Array, count).fill(Infinity);
    this.#offered = budget.allocate(Int32Array, count);
    this.labels = byWay(isSymmetric, () => ({
      firsts: budget.allocate(Int32Array, count + 1),
      hubs: new Int32Array(),
      costs: new Float64Array(),
    }));
  }

  /** Joins the labels of a node's upper neighbours, less each hub that a higher one serves as well. False if it may not fit. */
  label(rank: number, way: Way, mostEntries: number): boolean {
    const own = this.labels[way];
    const offers = this.#offers;
    const candidates = this.#offered.subarray(0, this.#gather(rank, way)).sort();
    let end = own.firsts[rank];
    const needed = end + candidates.length + 1;
    if (needed > mostEntries) return false;
    if (needed > own.hubs.length) {
      const length = Math.floor(Math.min(2 * needed, mostEntries));
      own.hubs = this.#budget.resize(own.hubs, length);
      own.costs = this.#budget.resize(own.costs, length);
    }
    const { firsts, hubs, costs } = this.labels[way ^ 1];
    for (let index = 0; index < candidates.length; index++) {
      const hub = candidates[index];
      const allowance = offers[hub] * TIE;
      // A label's last hub is its own node. Nearer ones are likelier to serve.
      let entry = firsts[hub + 1] - 2;
      while (entry >= firsts[hub] && offers[hubs[entry]] + costs[entry] > allowance) entry--;
      if (entry >= firsts[hub]) continue;
      own.hubs[end] = hub;
      own.costs[end++] = offers[hub];
    }
    own.hubs[end] = rank;
    own.costs[end] = 0;
    own.firsts[rank + 1] = end + 1;
    for (let index = 0; index < candidates.length; index++) offers[candidates[index]] = Infinity;
    return true;
  }

  #gather(rank: number, way: Way): number {
    const { firsts, hubs, costs } = this.labels[way];
    const { firsts: edges, heads } = this.#hierarchy;
    const lengths = this.#hierarchy.costs[way];
    const offers = this.#offers;
    let count = 0;
    for (let edge = edges[rank]; edge < edges[rank + 1]; edge++) {
      const length = lengths[edge];
      for (let entry = firsts[heads[edge]], end = firsts[heads[edge] + 1]; entry < end; entry++) {
        const hub = hubs[entry];
        const offer = length + costs[entry];
        if (offer >= offers[hub]) continue;
        if (offers[hub] === Infinity) this.#offered[count++] = hub;
        offers[hub] = offer;
      }
    }
    return count;
  }
}

/** What a rank's label gives for a hub, by binary search, or Infinity. */
export function costToHub({ firsts, hubs, costs }: LabelTables, rank: number, hub: number): number {
  let [low, high] = [firsts[rank], firsts[rank + 1] - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hubs[middle] < hub) low = middle + 1;
    else high = middle;
  }
  return hubs[low] === hub ? costs[low] : Infinity;
}

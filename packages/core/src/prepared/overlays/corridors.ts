// The overlay for mazes, and for any weights or rule: junctions are its nodes, and whole corridors its edges.
import type { GridStorage } from '../../grid/storage.js';
import type { GridSpace } from '../../space/grid-space.js';
import { firstHeading } from '../../topology/square.js';
import type { PathBuilder } from '../../paths/path-builder.js';
import { Corridor, type CorridorTables } from './corridor-tables.js';
import type { Overlay } from './overlay.js';

export class Corridors implements Overlay {
  readonly nodeCount: number;
  readonly roundingScale: number;
  readonly #tables: CorridorTables;
  readonly #space: GridSpace;
  readonly #up: ArrayLike<number>;
  readonly #down: ArrayLike<number>;

  constructor(
    { weights }: GridStorage,
    space: GridSpace,
    diagonal: boolean,
    tables: CorridorTables,
  ) {
    const { depths, upCosts, downCosts, nodeCells } = tables;
    this.nodeCount = nodeCells.length;
    this.#tables = tables;
    this.#space = space;
    this.#up = upCosts.length > 0 ? upCosts : depths;
    this.#down = downCosts.length > 0 ? downCosts : this.#up;
    // A cost here is a difference of sums from the root, which only whole numbers survive exactly.
    const isWhole = !diagonal && !(weights?.values instanceof Float64Array);
    this.roundingScale = isWhole ? 0 : largest(upCosts) + largest(downCosts) + (weights?.most ?? 0);
  }

  forEachEdge(node: number, visit: (other: number, there: number, back: number) => void): void {
    const space = this.#space;
    const cell = this.#tables.nodeCells[node];
    for (let open = space.exitsOf(cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const other = this.#nodeBeyond(cell, heading);
      if (other <= node) continue;
      visit(other, this.#edgeCost(cell, heading, true), this.#edgeCost(cell, heading, false));
    }
  }

  forEachAccess(cell: number, isStart: boolean, visit: (node: number, cost: number) => void): void {
    const anchor = this.#anchorOf(cell);
    const at = this.#corridorAt(anchor);
    const { anchors, corridors } = this.#tables;
    const toRoot = (isStart ? this.#up : this.#down)[cell];
    if (at < 0) visit(~anchors[anchor], toRoot);
    else {
      visit(corridors[at + Corridor.FirstNode], toRoot);
      visit(corridors[at + Corridor.LastNode], this.#viaLastNode(cell, anchor, at, isStart));
    }
  }

  direct(start: number, goal: number): number {
    if (this.#rootOf(start) !== this.#rootOf(goal)) return Infinity;
    const ancestor = this.#commonAncestor(start, goal);
    return this.#up[start] - this.#up[ancestor] + (this.#down[goal] - this.#down[ancestor]);
  }

  isDirectBest(start: number, goal: number): boolean {
    return this.#anchorOf(start) === this.#anchorOf(goal);
  }

  writeDirect(start: number, goal: number, writer: PathBuilder): void {
    const ancestor = this.#commonAncestor(start, goal);
    this.#climb(start, ancestor, writer);
    const first = writer.length;
    this.#climb(goal, ancestor, writer);
    writer.turnAround(first);
  }

  writeAccess(cell: number, isStart: boolean, node: number, writer: PathBuilder): void {
    const { corridors, nodeCells } = this.#tables;
    const anchor = this.#anchorOf(cell);
    const at = this.#corridorAt(anchor);
    const first = writer.length;
    // A corridor may lead to the same node at both ends.
    const isByLast =
      at >= 0 &&
      corridors[at + Corridor.LastNode] === node &&
      (corridors[at + Corridor.FirstNode] !== node ||
        this.#viaLastNode(cell, anchor, at, isStart) < (isStart ? this.#up : this.#down)[cell]);
    if (isByLast) {
      this.writeDirect(cell, corridors[at + Corridor.LastCell], writer);
      writer.write(corridors[at + Corridor.LastHeading]);
    } else this.#climb(cell, nodeCells[node], writer);
    if (!isStart) writer.turnAround(first);
  }

  /** Of several corridors between the two, the cheapest. */
  writeEdge(from: number, to: number, writer: PathBuilder): void {
    const space = this.#space;
    const cell = this.#tables.nodeCells[from];
    let [best, least] = [-1, Infinity];
    for (let open = space.exitsOf(cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      if (this.#nodeBeyond(cell, heading) !== to) continue;
      const cost = this.#edgeCost(cell, heading, true);
      if (best < 0 || cost < least) [best, least] = [heading, cost];
    }
    writer.write(best);
    this.writeAccess(space.topology.next(cell, best), true, to, writer);
  }

  /** The node that a move from a node's cell leads to, or -1 for a dead end. */
  #nodeBeyond(cell: number, heading: number): number {
    const { anchors, corridors } = this.#tables;
    const next = this.#space.topology.next(cell, heading);
    if (anchors[next] >= 0) return -1;
    const at = this.#corridorAt(next);
    if (at < 0) return ~anchors[next];
    const first = corridors[at + Corridor.FirstNode];
    return first === ~anchors[cell] ? corridors[at + Corridor.LastNode] : first;
  }

  /** The cost of that edge outwards, or inwards. No sum is taken from another, so none loses precision. */
  #edgeCost(cell: number, heading: number, isOutwards: boolean): number {
    const { anchors, corridors } = this.#tables;
    const space = this.#space;
    const next = space.topology.next(cell, heading);
    const at = this.#corridorAt(next);
    if (at < 0) return space.costs.into(isOutwards ? next : cell, heading);
    const isForwards = isOutwards === (corridors[at + Corridor.FirstNode] === ~anchors[cell]);
    return this.#corridorCost(at, isForwards);
  }

  #corridorCost(at: number, isForwards: boolean): number {
    const { corridors } = this.#tables;
    const last = corridors[at + Corridor.LastCell];
    const heading = corridors[at + Corridor.LastHeading];
    const space = this.#space;
    return isForwards
      ? this.#down[last] + space.costs.into(space.topology.next(last, heading), heading)
      : this.#up[last] + space.costs.into(last, heading);
  }

  /** The cost between a cell and the far end of the corridor that it hangs from. */
  #viaLastNode(cell: number, anchor: number, at: number, isStart: boolean): number {
    const hanging = isStart ? this.#up : this.#down;
    const along = isStart ? this.#down : this.#up;
    return hanging[cell] - hanging[anchor] + (this.#corridorCost(at, isStart) - along[anchor]);
  }

  #anchorOf(cell: number): number {
    const anchor = this.#tables.anchors[cell];
    return anchor < 0 ? cell : anchor;
  }

  /** Where in `corridors` an anchor's corridor is. It is negative for a node. */
  #corridorAt(anchor: number): number {
    return Corridor.Size * (~this.#tables.anchors[anchor] - this.nodeCount);
  }

  #rootOf(cell: number): number {
    const anchor = this.#anchorOf(cell);
    const at = this.#corridorAt(anchor);
    return at < 0 ? ~this.#tables.anchors[anchor] : this.#tables.corridors[at + Corridor.FirstNode];
  }

  /** The lowest, by leaving whichever heavy path begins deeper until both cells are on one. */
  #commonAncestor(a: number, b: number): number {
    const { parents, depths, tops } = this.#tables;
    const { topology } = this.#space;
    while (tops[a] !== tops[b]) {
      if (depths[tops[a]] > depths[tops[b]]) a = topology.next(tops[a], parents[tops[a]]);
      else b = topology.next(tops[b], parents[tops[b]]);
    }
    return depths[a] < depths[b] ? a : b;
  }

  #climb(cell: number, ancestor: number, writer: PathBuilder): void {
    const { parents } = this.#tables;
    const { topology } = this.#space;
    for (; cell !== ancestor; cell = topology.next(cell, parents[cell]))
      writer.write(parents[cell]);
  }
}

function largest(costs: Float64Array): number {
  let most = 0;
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] > most) most = costs[cell];
  return most;
}

// Safe interval path planning (Phillips and Likhachev, 2011): A* for one agent, over the gaps between the others' stays on each cell.
import { doubled, MinHeap } from '@mazeworks/core/internal/collections';
import type { Distances } from './distances.js';
import { type Graph, NONE } from './graph.js';
import { firstAfter, FOREVER, Stay, type Timetable } from './timetable.js';

const enum Node {
  Cell,
  /** Where, among the cell's stays, the one after the gap is. */
  Gap,
  Arrival,
  Distance,
  Parent,
  Size,
}

/** So that one search never holds up a slice for long. */
const MOST_NODES = 100_000;

export class Sipp {
  /** How many nodes the last search made. */
  effort = 0;
  readonly #graph: Graph;
  readonly #distances: Distances;
  readonly #open = new MinHeap();
  #nodes = new Int32Array(1024 * Node.Size);
  /** The earliest arrival in each gap. Those of one cell lie together, from its entry in `#firstGaps`. */
  #earliest = new Int32Array(1024);
  #gapsUsed = 0;
  readonly #firstGaps: Int32Array;
  readonly #touched: number[] = [];

  constructor(graph: Graph, distances: Distances) {
    this.#graph = graph;
    this.#distances = distances;
    this.#firstGaps = new Int32Array(graph.size).fill(NONE);
  }

  /** The quickest path that meets nobody and can stay on the goal, if it takes at most `limit` steps. */
  find(
    timetable: Timetable,
    agent: number,
    start: number,
    goal: number,
    limit: number,
  ): Int32Array | undefined {
    for (const cell of this.#touched) this.#firstGaps[cell] = NONE;
    this.#touched.length = this.#gapsUsed = this.#open.size = this.effort = 0;
    const onGoal = timetable.staysOn(goal);
    const freeFrom = onGoal.length > 0 ? onGoal[onGoal.length - Stay.Size + Stay.To] + 1 : 0;
    if (freeFrom > limit) return undefined;
    this.#offer(
      timetable.staysOn(start),
      start,
      0,
      0,
      this.#distances.shortest[agent],
      NONE,
      freeFrom,
    );
    for (
      let node = this.#open.pop();
      node >= 0 && this.effort < MOST_NODES;
      node = this.#open.pop()
    ) {
      const nodes = this.#nodes;
      const cell = nodes[node + Node.Cell];
      const gap = nodes[node + Node.Gap];
      if (cell === goal && gap === onGoal.length) return this.#trace(node);
      if (
        this.#earliest[this.#firstGaps[cell] + ((gap / Stay.Size) | 0)] ===
        nodes[node + Node.Arrival]
      )
        this.#expand(timetable, agent, node, limit, freeFrom);
    }
    return undefined;
  }

  #expand(
    timetable: Timetable,
    agent: number,
    node: number,
    limit: number,
    freeFrom: number,
  ): void {
    const graph = this.#graph;
    const cell = this.#nodes[node + Node.Cell];
    const gap = this.#nodes[node + Node.Gap];
    const soonest = this.#nodes[node + Node.Arrival] + 1;
    const before = this.#nodes[node + Node.Distance];
    const own = timetable.staysOn(cell);
    const evicted = gap < own.length ? own[gap + Stay.From] : FOREVER;
    for (let exits = graph.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const next = graph.next(cell, exits);
      const distance = before + this.#distances.slope(agent, cell, next);
      const latest = Math.min(evicted, limit - distance);
      if (soonest > latest) continue;
      const stays = timetable.staysOn(next);
      for (let at = firstAfter(stays, soonest); at <= stays.length; at += Stay.Size) {
        const opens = at > 0 ? stays[at - Stay.Size + Stay.To] + 1 : 0;
        const arrival = Math.max(soonest, opens);
        if (arrival > latest) break;
        if (at < stays.length && stays[at + Stay.From] <= arrival) continue;
        const isSwap =
          opens === evicted && stays[at - Stay.Size + Stay.Agent] === own[gap + Stay.Agent];
        if (!isSwap) this.#offer(stays, next, at, arrival, distance, node, freeFrom);
      }
    }
  }

  #offer(
    stays: readonly number[],
    cell: number,
    gap: number,
    arrival: number,
    distance: number,
    parent: number,
    freeFrom: number,
  ): void {
    if (this.#firstGaps[cell] === NONE) {
      const first = (this.#firstGaps[cell] = this.#gapsUsed);
      this.#gapsUsed += ((stays.length / Stay.Size) | 0) + 1;
      while (this.#earliest.length < this.#gapsUsed) this.#earliest = doubled(this.#earliest);
      for (let at = first; at < this.#gapsUsed; at++) this.#earliest[at] = FOREVER;
      this.#touched.push(cell);
    }
    const slot = this.#firstGaps[cell] + ((gap / Stay.Size) | 0);
    if (this.#earliest[slot] <= arrival) return;
    this.#earliest[slot] = arrival;
    const node = this.effort++ * Node.Size;
    if (node === this.#nodes.length) this.#nodes = doubled(this.#nodes);
    const nodes = this.#nodes;
    nodes[node + Node.Cell] = cell;
    nodes[node + Node.Gap] = gap;
    nodes[node + Node.Arrival] = arrival;
    nodes[node + Node.Distance] = distance;
    nodes[node + Node.Parent] = parent;
    // Of equal estimates, the one nearest to the goal goes first.
    this.#open.push(node, Math.max(arrival + distance, freeFrom) + distance / 2 ** 26);
  }

  #trace(last: number): Int32Array {
    const nodes = this.#nodes;
    const path = new Int32Array(nodes[last + Node.Arrival] + 1);
    for (let node = last, time = path.length - 1; node !== NONE; node = nodes[node + Node.Parent])
      for (; time >= nodes[node + Node.Arrival]; time--) path[time] = nodes[node + Node.Cell];
    return path;
  }
}

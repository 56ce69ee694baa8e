// LaCAM (Okumura, 2023): a depth-first search over the places of all agents, whose successors come from PIBT.
// Each time it returns to a node it forces more of the moves, until it has tried them all. So it is complete.
import { countMoves } from '@mazeworks/core/internal';
import type { Graph, Guide } from './graph.js';
import { nextOrder, Pibt } from './pibt.js';
import { type Random, scramble } from './random.js';

interface Node {
  readonly cells: Int32Array;
  readonly order: Int32Array;
  readonly parent: Node | undefined;
  /** The next with the same hash. */
  readonly sibling: Node | undefined;
  /** Shuffles the order in which the forced moves are tried. */
  readonly salt: number;
  /** How many agents are forced at the next try, and which combination of their moves that is. */
  forced: number;
  combination: number;
}

/** Each agent's cell at each step, up to its last arrival. */
export type Paths = Int32Array[];

/** Now and then a search that goes in circles starts again, which is quicker than to climb out. */
const RESTART_CHANCE = 0.001;
const NODE_BYTES = 400;

export class Lacam {
  readonly #graph: Graph;
  readonly #guide: Guide;
  readonly #random: Random;
  readonly #pibt: Pibt;
  readonly #mostBytes: number;

  constructor(graph: Graph, guide: Guide, random: Random, mostBytes: number) {
    this.#graph = graph;
    this.#guide = guide;
    this.#random = random;
    this.#pibt = new Pibt(graph, guide, random);
    this.#mostBytes = mostBytes;
  }

  /** It yields how many steps of work it has done, and gives up when its memory is full. */
  *search(
    starts: Int32Array,
    order: Int32Array,
  ): Generator<number, Paths | 'unreachable' | 'gave-up'> {
    const count = starts.length;
    const known = new Map<number, Node>();
    const root = this.#nodeAt(starts, order, undefined, undefined);
    known.set(hashOf(starts), root);
    let nodesLeft = this.#mostBytes / (NODE_BYTES + 8 * count);
    for (const open = [root]; open.length > 0; yield count) {
      const node = open[open.length - 1];
      // Those at their goals are last in the order.
      if (count === 0 || this.#guide.isGoal(node.order[0], node.cells[node.order[0]]))
        return trace(node);
      if (node.forced > count) {
        open.pop();
        continue;
      }
      if (!this.#pibt.step(this.#graph, node.cells, node.order, this.#nextForced(node))) continue;
      const cells = this.#pibt.to;
      const hash = hashOf(cells);
      let next = known.get(hash);
      while (next && !isSame(next.cells, cells)) next = next.sibling;
      if (!next) {
        if (--nodesLeft < 0) return 'gave-up';
        known.set(hash, (next = this.#nodeAt(cells, node.order, node, known.get(hash))));
      } else if (this.#random.fraction() < RESTART_CHANCE) next = root;
      if (next !== node && next.forced <= count) open.push(next);
    }
    return 'unreachable';
  }

  #nodeAt(places: Int32Array, before: Int32Array, parent?: Node, sibling?: Node): Node {
    const both = new Int32Array(2 * places.length);
    const [cells, order] = [both.subarray(0, places.length), both.subarray(places.length)];
    cells.set(places);
    nextOrder(this.#guide, before, cells, order);
    return { cells, order, parent, sibling, salt: this.#random.bits(), forced: 0, combination: 0 };
  }

  /** Counts through the moves of the first agents, as digits of a number, and then takes one more agent. */
  #nextForced(node: Node): number[] {
    const graph = this.#graph;
    const cells = [];
    let rest = node.combination;
    let combinations = 1;
    for (let rank = 0; rank < node.forced; rank++) {
      const here = node.cells[node.order[rank]];
      let exits = graph.exitsOf(here);
      const moves = countMoves(exits) + 1;
      for (let skip = (rest + (scramble(node.salt + rank) >>> 8)) % moves; skip > 0; skip--)
        exits &= exits - 1;
      cells.push(exits === 0 ? here : graph.next(here, exits));
      rest = Math.floor(rest / moves);
      combinations *= moves;
    }
    if (++node.combination === combinations) [node.forced, node.combination] = [node.forced + 1, 0];
    return cells;
  }
}

function hashOf(cells: Int32Array): number {
  let hash = 0;
  for (let agent = 0; agent < cells.length; agent++)
    hash = (Math.imul(hash ^ cells[agent], 0x9e3779b1) + (hash >>> 15)) | 0;
  // A small integer, which V8 does not box.
  return hash >> 2;
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

function trace(last: Node): Paths {
  const steps: Int32Array[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) steps.push(node.cells);
  steps.reverse();
  return Array.from(last.cells, (goal, agent) => {
    let arrival = steps.length - 1;
    while (arrival > 0 && steps[arrival - 1][agent] === goal) arrival--;
    const path = new Int32Array(arrival + 1);
    for (let time = 0; time <= arrival; time++) path[time] = steps[time][agent];
    return path;
  });
}

export function costOf(paths: readonly Int32Array[]): number {
  return paths.reduce((sum, path) => sum + path.length - 1, 0);
}

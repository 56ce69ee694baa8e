import { BucketQueue } from '../collections/bucket-queue.js';
import type { Junctions, Place } from './junctions.js';
import { Landmarks } from './landmarks.js';

/** What a search knows of a node. */
const enum Field {
  /** The search that wrote the rest, which spares clearing them. */
  Stamp,
  Distance,
  Estimate,
  /** The arc that leads back, or for a first node the complement of its place among the approaches. */
  Back,
  PerNode,
}

/** ALT (Goldberg and Harrelson): A* over the junctions, with landmarks and the triangle inequality. */
export class AltSearch {
  readonly #graph: Junctions;
  readonly #landmarks: Landmarks;
  readonly #queue: BucketQueue;
  readonly #nodes: Int32Array;
  #stamp = 0;
  #firsts: Place[] = [];
  #last: Place | undefined;

  constructor(graph: Junctions) {
    this.#graph = graph;
    this.#landmarks = new Landmarks(graph);
    this.#queue = new BucketQueue(2 * graph.longest);
    this.#nodes = new Int32Array(graph.count * Field.PerNode);
  }

  /** The length of the shortest way through a node, if it is under `best`. Otherwise `best`. */
  search(from: Place, to: Place, best: number): number {
    const { exits, lengths, reverses } = this.#graph;
    const { components } = this.#landmarks;
    if (components[from.arc >> 2] !== components[to.arc >> 2]) return best;
    const [queue, nodes] = [this.#queue, this.#nodes];
    const lasts = this.#graph.approachesTo(to);
    const lastA = lasts[0].arc >> 2;
    const lastB = lasts[lasts.length - 1].arc >> 2;
    this.#begin(this.#graph.approachesTo(from), lasts);

    while (queue.size > 0) {
      const node = queue.pop();
      if (queue.key >= best) break;
      const distance = nodes[node * Field.PerNode + Field.Distance];
      if (distance + nodes[node * Field.PerNode + Field.Estimate] < queue.key) continue;
      if (node === lastA || node === lastB) {
        for (const last of lasts) {
          if (last.arc >> 2 !== node || distance + last.offset >= best) continue;
          best = distance + last.offset;
          this.#last = last;
        }
      }
      const back = nodes[node * Field.PerNode + Field.Back];
      for (
        let ways = exits[node] & ~(back < 0 ? 0 : 1 << (back & 3));
        ways !== 0;
        ways &= ways - 1
      ) {
        const arc = 4 * node + 31 - Math.clz32(ways & -ways);
        this.#offer(reverses[arc] >> 2, distance + lengths[arc], reverses[arc]);
      }
    }
    return best;
  }

  /** The way that the last search found: out by one approach, along whole arcs, and in by another. */
  route(): { first: Place; arcs: number[]; last: Place } {
    const last = this.#last as Place;
    const arcs = [];
    for (let { arc } = last; ; arcs.push(arc)) {
      const back = this.#nodes[(arc >> 2) * Field.PerNode + Field.Back];
      if (back < 0) return { first: this.#firsts[~back], arcs: arcs.reverse(), last };
      arc = this.#graph.reverses[back];
    }
  }

  #begin(firsts: Place[], lasts: Place[]): void {
    this.#landmarks.activate(firsts[0].arc >> 2, lasts);
    if (++this.#stamp === 2 ** 30) {
      this.#nodes.fill(0);
      this.#stamp = 1;
    }
    this.#firsts = firsts;
    this.#queue.reset(
      Math.min(...firsts.map(({ arc, offset }) => offset + this.#landmarks.estimate(arc >> 2))),
    );
    firsts.forEach(({ arc, offset }, index) => {
      this.#offer(arc >> 2, offset, ~index);
    });
  }

  #offer(node: number, distance: number, back: number): void {
    const nodes = this.#nodes;
    const at = node * Field.PerNode;
    if (nodes[at + Field.Stamp] !== this.#stamp) {
      nodes[at + Field.Stamp] = this.#stamp;
      nodes[at + Field.Estimate] = this.#landmarks.estimate(node);
    } else if (distance >= nodes[at + Field.Distance]) {
      return;
    }
    nodes[at + Field.Distance] = distance;
    nodes[at + Field.Back] = back;
    this.#queue.push(node, distance + nodes[at + Field.Estimate]);
  }
}

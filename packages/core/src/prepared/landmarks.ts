import { BucketQueue } from '../collections/bucket-queue.js';
import type { Junctions, Place } from './junctions.js';

/** A query uses only the few that suit it best. */
const ACTIVE = 8;
const LANDMARKS = 32;
/** Longer distances are stored as this, which weakens a bound but never breaks it. */
const FAR = 0xffff;

/**
 * The ALT heuristic: each node's distance to a few far-flung nodes of its own component. By the
 * triangle inequality, two such distances bound the one between their nodes.
 */
export class Landmarks {
  /** A row for each node, which is one cache line. */
  readonly #distances: Uint16Array;
  /** For each node, the first of those that it can reach. */
  readonly components: Int32Array;

  /** Pairs of a landmark and its distance to the goal. */
  readonly #active = new Int32Array(2 * ACTIVE);
  readonly #toGoal = new Int32Array(LANDMARKS);
  readonly #bounds = new Int32Array(LANDMARKS);

  constructor(graph: Junctions) {
    const queue = new BucketQueue(graph.longest);
    const reached = new Int32Array(graph.count);
    this.#distances = new Uint16Array(graph.count * LANDMARKS);
    this.components = new Int32Array(graph.count).fill(-1);
    const column = new Int32Array(graph.count).fill(-1);
    const nearest = new Int32Array(graph.count);
    const farthest = new Int32Array(graph.count);
    // A landmark serves best when it is apart from the others and out on the rim.
    const merit = (node: number): number => nearest[node] * farthest[node] ** 2;

    for (let first = 0; first < graph.count; first++) {
      if (this.components[first] >= 0) continue;
      const size = dijkstra(graph, queue, first, column, reached);
      for (let at = 0; at < size; at++) this.components[reached[at]] = first;

      let next = reached[size - 1];
      for (let landmark = 0; landmark < Math.min(LANDMARKS, size - 1); landmark++) {
        for (let at = 0; at < size; at++) column[reached[at]] = -1;
        dijkstra(graph, queue, next, column, reached);
        for (let at = 0; at < size; at++) {
          const node = reached[at];
          this.#distances[node * LANDMARKS + landmark] = Math.min(column[node], FAR);
          if (landmark === 0 || column[node] < nearest[node]) nearest[node] = column[node];
          farthest[node] = Math.max(farthest[node], column[node]);
        }
        let best = -1;
        for (let at = 0; at < size; at++) {
          if (merit(reached[at]) > best) best = merit((next = reached[at]));
        }
      }
    }
  }

  /** Picks the landmarks that say most about the way from a node to the goal of these approaches. */
  activate(from: number, approaches: readonly Place[]): void {
    const [distances, toGoal, bounds] = [this.#distances, this.#toGoal, this.#bounds];
    toGoal.fill(FAR);
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      for (const { arc, offset } of approaches) {
        toGoal[landmark] = Math.min(
          toGoal[landmark],
          distances[(arc >> 2) * LANDMARKS + landmark] + offset,
        );
      }
      bounds[landmark] = Math.abs(distances[from * LANDMARKS + landmark] - toGoal[landmark]);
    }
    for (let pick = 0; pick < 2 * ACTIVE; pick += 2) {
      let best = 0;
      for (let landmark = 1; landmark < LANDMARKS; landmark++)
        if (bounds[landmark] > bounds[best]) best = landmark;
      bounds[best] = -1;
      this.#active[pick] = best;
      this.#active[pick + 1] = toGoal[best];
    }
  }

  /** Never more than the distance to the goal. It has no branch to guess wrong. */
  estimate(node: number): number {
    const distances = this.#distances;
    const active = this.#active;
    const row = Math.imul(node, LANDMARKS);
    let most = 0;
    for (let pick = 0; pick < 2 * ACTIVE; pick += 2) {
      const gap = (distances[(row + active[pick]) | 0] - active[pick + 1]) | 0;
      const lead = ((gap ^ (gap >> 31)) - (gap >> 31) - most) | 0;
      most = (most + (lead & ~(lead >> 31))) | 0;
    }
    return most;
  }
}

/** Dijkstra's search. It fills in the `distances` that are -1, lists their nodes, and returns how many. */
function dijkstra(
  { lengths, reverses }: Junctions,
  queue: BucketQueue,
  source: number,
  distances: Int32Array,
  reached: Int32Array,
): number {
  let size = 0;
  queue.reset((distances[source] = 0));
  queue.push(source, 0);
  while (queue.size > 0) {
    const node = queue.pop();
    if (distances[node] < queue.key) continue;
    reached[size++] = node;
    for (let arc = 4 * node; arc < 4 * node + 4; arc++) {
      const next = reverses[arc] >> 2;
      const distance = queue.key + lengths[arc];
      if (distances[next] < 0 || distance < distances[next])
        queue.push(next, (distances[next] = distance));
    }
  }
  return size;
}

import { EdgeList, type Edges } from './edges.js';
import { Graph } from './graph.js';

/** Added to the degree of a kept node, so that it never passes for a leaf or for a link of a chain. */
const KEPT = 8;

/**
 * The graphs of neighbouring regions as one, reduced as a tile is: leaves are pruned and chains contracted.
 * A node holds the exclusive or of its arcs. That is a leaf's only arc, and it tells one arc of two from the other.
 */
export function joinGraphs(parts: readonly Edges[], isKept: (cell: number) => boolean): Edges {
  const { nodeCount, cells, tails, costs } = new Graph(parts);
  const degrees = new Uint8Array(nodeCount);
  const arcsAt = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) if (isKept(cells[node])) degrees[node] = KEPT;
  for (let arc = 0; arc < tails.length; arc++) {
    degrees[tails[arc]]++;
    arcsAt[tails[arc]] ^= arc;
  }

  const isDone = new Uint8Array(tails.length / 2);
  for (let leaf = 0; leaf < nodeCount; leaf++) {
    for (let node = leaf; degrees[node] === 1; degrees[node]--) {
      const back = arcsAt[node] ^ 1;
      isDone[back >> 1] = 1;
      degrees[node] = 0;
      arcsAt[(node = tails[back])] ^= back;
    }
  }

  const edges = new EdgeList();
  for (let first = 0; first < tails.length; first++) {
    const from = tails[first];
    if (isDone[first >> 1] || degrees[from] === 2) continue;
    let to: number;
    let [forth, back] = [0, 0];
    for (let arc = first; ; arc = arcsAt[to] ^ arc ^ 1) {
      isDone[arc >> 1] = 1;
      forth += costs[arc];
      back += costs[arc ^ 1];
      if (degrees[(to = tails[arc ^ 1])] !== 2) break;
    }
    if (to !== from) edges.add(cells[from], cells[to], forth, back);
  }
  return edges.take();
}

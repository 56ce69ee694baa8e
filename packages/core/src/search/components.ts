import { Queue } from '../collections/queue.js';
import type { GridSpace } from '../space/grid-space.js';
import { firstHeading } from '../topology/square.js';

/**
 * Numbers the regions of vacant cells from 1, by flood fill. Any other cell has 0. Between vacant
 * cells, each move must have a heading and one that leads back.
 */
export function labelComponents({
  stateCount,
  topology,
  isVacant,
  exitsOf,
}: GridSpace): Int32Array {
  const labels = new Int32Array(stateCount);
  const queue = new Queue();
  for (let first = 0, label = 0; first < stateCount; first++) {
    if (labels[first] !== 0 || !isVacant(first)) continue;
    labels[first] = ++label;
    queue.push(first);
    while (queue.size > 0) {
      const cell = queue.shift();
      for (let open = exitsOf(cell); open !== 0; open &= open - 1) {
        const next = topology.next(cell, firstHeading(open));
        if (labels[next] !== 0) continue;
        labels[next] = label;
        queue.push(next);
      }
    }
  }
  return labels;
}

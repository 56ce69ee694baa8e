import { MinHeap } from '../collections/min-heap.js';
import type { Problem } from '../space/space.js';
import { NO_PARENT, type SearchTree, type Steps } from './search-tree.js';

/**
 * Dijkstra's algorithm: visits states in order of their cost from a start, so the first goal that it
 * meets is a cheapest one. O(m log m) time for m moves.
 */
export function* dijkstra(problem: Problem, tree: SearchTree): Steps {
  const heap = new MinHeap();
  const relax = (state: number, parent: number, cost: number): void => {
    if (tree.has(state) && tree.costOf(state) <= cost) return;
    tree.set(state, parent, cost);
    heap.push(state, cost);
  };

  for (const start of problem.starts) relax(start, NO_PARENT, 0);
  while (heap.size > 0) {
    const cost = heap.keys[0];
    const current = heap.pop();
    // Lazy deletion: a state that was improved is in the heap twice, and the dearer entry is stale.
    if (cost > tree.costOf(current)) continue;
    yield current;
    if (problem.isGoal(current)) return current;
    problem.space.forEachMove(current, (next, moveCost) => {
      relax(next, current, cost + moveCost);
    });
  }
  return undefined;
}

import { MinHeap } from '../collections/min-heap.js';
import type { InformedProblem } from '../space/space.js';
import { NO_PARENT, type SearchTree, type Steps } from './search-tree.js';

/**
 * A* (Hart, Nilsson and Raphael): Dijkstra's algorithm in order of f = g + h, the cost so far plus an
 * estimate of the rest. While h is never too high, the first goal that it meets is a cheapest one.
 * It reopens a visited state when it finds a cheaper way there, so h need not be consistent.
 */
export function* aStar(problem: InformedProblem, tree: SearchTree): Steps {
  const heap = new MinHeap();
  const isOpen: boolean[] = [];
  const relax = (state: number, parent: number, g: number): void => {
    if (tree.has(state) && tree.costOf(state) <= g) return;
    tree.set(state, parent, g);
    heap.push(state, g + problem.estimate(state));
    isOpen[state] = true;
  };

  for (const start of problem.starts) relax(start, NO_PARENT, 0);
  while (heap.size > 0) {
    const current = heap.pop();
    // Lazy deletion: a state that was improved is in the heap twice, and the later entry is stale.
    if (!isOpen[current]) continue;
    isOpen[current] = false;
    yield current;
    if (problem.isGoal(current)) return current;
    const g = tree.costOf(current);
    problem.space.forEachMove(current, (next, moveCost) => {
      relax(next, current, g + moveCost);
    });
  }
  return undefined;
}

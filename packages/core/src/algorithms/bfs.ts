import { Queue } from '../collections/queue.js';
import type { Problem } from '../space/space.js';
import { NO_PARENT, type SearchTree, type Steps } from './search-tree.js';

/**
 * Breadth-first search: visits states in order of their number of moves from a start, so the first
 * goal that it meets is a nearest one. It ignores costs, and the tree counts moves. Linear time.
 */
export function* breadthFirst(problem: Problem, tree: SearchTree): Steps {
  const queue = new Queue();
  let current = NO_PARENT;
  let moves = 0;
  const reach = (state: number): void => {
    if (tree.has(state)) return;
    tree.set(state, current, moves);
    queue.push(state);
  };

  for (const start of problem.starts) reach(start);
  while (queue.size > 0) {
    current = queue.shift();
    yield current;
    if (problem.isGoal(current)) return current;
    moves = tree.costOf(current) + 1;
    problem.space.forEachMove(current, reach);
  }
  return undefined;
}

import type { Space } from '../space/space.js';
import type { SearchTree } from './search-tree.js';

/** What is sought in a space: a path from any start to any goal. */
export interface Task {
  readonly space: Space;
  /** Each with the cost at which it begins. */
  readonly starts: Iterable<readonly [state: number, cost: number]>;
  /** Hears of each visit, and ends the search by returning true. Without it, all that can be reached is visited. */
  readonly isGoal?: (state: number) => boolean;
  /** Dearer states are left out. */
  readonly maxCost?: number;
}

/** A search of any space, which can be left and resumed after any visit. */
export interface GraphSearch {
  readonly status: 'running' | 'found' | 'unreachable';
  readonly visited: number;
  readonly tree: SearchTree;
  /** The state that was visited last, and its cost. */
  readonly current: number;
  readonly cost: number;
  /** Visits up to `budget` states and returns how many. */
  advance(budget: number): number;
}

import { Queue } from '../collections/queue.js';
import { MoveList } from '../space/space.js';
import type { GraphSearch, Task } from './graph-search.js';
import { Node, SearchTree } from './search-tree.js';

/**
 * Breadth-first search: visits states in order of their number of moves from a start, so the first
 * goal that it meets is a nearest one. It counts each move as 1, and all starts must begin at one cost.
 * Linear time. The tree gets a state's cost only if it has room for costs.
 */
export class BreadthFirst implements GraphSearch {
  status: GraphSearch['status'];
  visited = 0;
  current = -1;
  cost = 0;
  readonly tree: SearchTree;
  readonly #task: Task;
  readonly queue = new Queue();
  readonly #moves = new MoveList();
  /** How many states of this cost still wait. */
  #leftInLevel: number;

  /** It enters no state that a given tree holds already. */
  constructor(task: Task, tree = new SearchTree(task.space, {})) {
    this.tree = tree;
    this.#task = task;
    for (const [start, cost] of task.starts) {
      this.#moves.count = 0;
      this.#moves.add(start, 0, Node.Start);
      this.#reach((this.cost = cost));
    }
    this.#leftInLevel = this.queue.size;
    this.status = this.queue.size > 0 ? 'running' : 'unreachable';
  }

  advance(budget: number): number {
    const { space, isGoal, maxCost = Infinity } = this.#task;
    const { queue } = this;
    const moves = this.#moves;
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      if (this.#leftInLevel-- === 0) {
        this.#leftInLevel = queue.size - 1;
        this.cost++;
      }
      const state = (this.current = queue.shift());
      if (isGoal?.(state)) {
        this.status = 'found';
        continue;
      }
      if (this.cost + 1 <= maxCost) {
        space.movesFrom(state, moves, this.tree.nodeOf(state) & Node.Arrival);
        this.#reach(this.cost + 1);
      }
      if (queue.size === 0) this.status = 'unreachable';
    }
    this.visited += taken;
    return taken;
  }

  /** Queues the new states among the moves. */
  #reach(cost: number): void {
    const { tree } = this;
    const { count, states, headings } = this.#moves;
    tree.makeRoom(count);
    const { nodes, costs } = tree;
    for (let move = 0; move < count; move++) {
      const slot = tree.claim(states[move]);
      if (nodes[slot] !== 0) continue;
      tree.link(slot, this.current, headings[move]);
      if (costs.length > 0) costs[slot] = cost;
      this.queue.push(states[move]);
    }
  }
}

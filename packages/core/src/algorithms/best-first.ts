import { OpenList, type PriorityQueue, TIE } from '../collections/open-list.js';
import { TieBreakingQueue } from '../collections/tie-breaking-queue.js';
import { MoveList } from '../space/space.js';
import { Heading } from '../topology/square.js';
import type { GraphSearch, Task } from './graph-search.js';
import { Node, SearchTree } from './search-tree.js';

/** How a best-first search orders its visits. With none of these it is Dijkstra's algorithm. */
export interface Ordering {
  /** Added to a state's cost, which makes it A*. It must never exceed the cost of reaching a goal. */
  readonly estimate?: (state: number) => number;
  /** Leaves the cost out, which makes it greedy search. */
  readonly isGreedy?: boolean;
  /** Visits a state again on finding a cheaper way there, so that the estimate need not be consistent. */
  readonly reopens?: boolean;
  /** Of ways that cost the same it takes one with the fewest moves, which matters where moves are free. */
  readonly countsMoves?: boolean;
  readonly queue?: PriorityQueue;
}

/** A diagonal counts as a little more than a move, so that a way does not zigzag for nothing. */
const DIAGONAL_LENGTH = 1 + 2 ** -31;

/**
 * Best-first search: always visits the waiting state of least key. Dijkstra's algorithm and A* (Hart,
 * Nilsson and Raphael) meet a cheapest goal first. O(m log m) time for m moves.
 */
export class BestFirst implements GraphSearch {
  status: GraphSearch['status'] = 'running';
  visited = 0;
  current = -1;
  cost = 0;
  readonly tree: SearchTree;
  readonly #task: Task;
  readonly #ordering: Ordering;
  readonly queue: PriorityQueue;
  readonly #moves = new MoveList();
  /** The moves to the current state, if they are counted. */
  #length = 0;
  /** The state that the next step visits. */
  next = -1;

  constructor(task: Task, ordering: Ordering = {}) {
    const { countsMoves, queue = new OpenList() } = (this.#ordering = ordering);
    const tree = (this.tree = new SearchTree(task.space, { costs: true, lengths: countsMoves }));
    this.#task = task;
    this.queue = countsMoves
      ? new TieBreakingQueue((state) => tree.lengths[tree.slotOf(state)])
      : queue;
    for (const [start, cost] of task.starts) this.#moves.add(start, cost, Node.Start);
    this.#relax();
    this.#takeNext();
  }

  advance(budget: number): number {
    const { tree } = this;
    const { space, isGoal } = this.#task;
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      const state = (this.current = this.next);
      const slot = tree.slotOf(state);
      const node = (tree.nodes[slot] |= Node.Visited);
      this.cost = tree.costs[slot];
      if (this.#ordering.countsMoves) this.#length = tree.lengths[slot];
      if (isGoal?.(state)) {
        this.status = 'found';
      } else {
        space.movesFrom(state, this.#moves, node & Node.Arrival);
        this.#relax();
        this.#takeNext();
      }
    }
    this.visited += taken;
    return taken;
  }

  /** Keeps each of the listed moves that is a better way to its state. */
  #relax(): void {
    const { tree } = this;
    const { estimate, isGreedy, reopens, countsMoves } = this.#ordering;
    const { maxCost = Infinity } = this.#task;
    const moves = this.#moves;
    tree.makeRoom(moves.count);
    const { nodes, costs, lengths } = tree;
    for (let move = 0; move < moves.count; move++) {
      const state = moves.states[move];
      const slot = tree.claim(state);
      if (nodes[slot] & Node.Visited && !reopens) continue;
      const heading = moves.headings[move];
      const cost = this.cost + moves.costs[move];
      const length = countsMoves
        ? this.#length + (heading > Heading.West ? DIAGONAL_LENGTH : 1)
        : 0;
      if (nodes[slot]) {
        const isTie = countsMoves && cost <= costs[slot] * TIE && costs[slot] <= cost * TIE;
        if (isTie ? length >= lengths[slot] : cost >= costs[slot]) continue;
      }
      const key = (isGreedy ? 0 : cost) + (estimate ? estimate(state) : 0);
      if (key > maxCost) continue;
      tree.link(slot, this.current, heading);
      costs[slot] = cost;
      if (countsMoves) lengths[slot] = length;
      this.queue.push(state, key);
    }
  }

  #takeNext(): void {
    // Lazy deletion: a state that was improved is queued twice, and its later entry is stale.
    do this.next = this.queue.pop();
    while (this.next >= 0 && this.tree.nodeOf(this.next) & Node.Visited);
    if (this.next < 0) this.status = 'unreachable';
  }
}

/** The states that wait for a visit, in the order of leaving. */
export function* waitingIn({ queue, next, tree }: BestFirst): Iterable<number> {
  const [rest, seen] = [queue.copy(), new Set<number>()];
  for (let state = next; state >= 0; state = rest.pop()) {
    if (!(tree.nodeOf(state) & Node.Visited) && !seen.has(state)) yield state;
    seen.add(state);
  }
}

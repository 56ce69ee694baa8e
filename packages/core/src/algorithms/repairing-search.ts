import { MinHeap } from '../collections/min-heap.js';
import { Queue } from '../collections/queue.js';
import type { PathBuilder, Trail } from '../paths/path-builder.js';
import { MoveList, NO_HEADING, type Space } from '../space/space.js';
import { Node, SearchTree } from './search-tree.js';

/** A space as it stands after some edits. */
export interface TwoWaySpace {
  readonly forth: Space;
  /** Lists the moves into a state, each turned about. */
  readonly back: Space;
  readonly starts: ReadonlySet<number>;
  /** Neither space may be asked about any other state. */
  exists(state: number): boolean;
}

export interface RepairTask {
  /** The costs that an earlier search found, where every move cost something. They are read, and never copied. */
  readonly base?: (state: number) => number;
  /** As for A*. It must stay a lower bound through all the edits. */
  readonly estimate?: (state: number) => number;
  /** It hears of each state that is visited. */
  readonly isGoal?: (state: number) => boolean;
  readonly maxCost: number;
}

/** Sums of the same moves in another order differ by rounding, which must not count as a change. */
const HIGHER = 1 + 1e-13;

/**
 * Dijkstra's algorithm or A* that goes on across edits, after Ramalingam and Reps (1996). A state that no cheaper
 * neighbour leads to any more loses its cost, which casts doubt on those behind it. Once no doubt is left,
 * the lost states take the best offer around them, and the usual search passes the changes on.
 */
export class RepairingSearch implements Trail {
  steps = 0;
  /** How many states it holds, beyond the base. */
  held = 0;
  /** The goal that the last step visited, or -1. */
  goal = -1;
  /** Where it has a state, it goes before the base. */
  readonly tree: SearchTree;
  #space: TwoWaySpace;
  readonly #task: RepairTask;
  readonly #doubted = new Queue();
  readonly #lost = new Queue();
  readonly #heap = new MinHeap();
  readonly #moves = new MoveList();
  /** What `#bestOffer` chose, from `#moves`. */
  #chosen = -1;

  constructor(space: TwoWaySpace, task: RepairTask) {
    this.#space = space;
    this.#task = task;
    this.tree = new SearchTree({ ...space.forth, undo: undefined }, { costs: true });
    if (!task.base) this.follow(space, space.starts);
  }

  /** At a goal, or with every cost right. */
  get isDone(): boolean {
    return this.goal >= 0 || this.#doubted.size + this.#lost.size + this.#heap.size === 0;
  }

  /** `touched` has both ends of every move that changed. It may be called between any two steps short of a goal. */
  follow(space: TwoWaySpace, touched: Iterable<number>): void {
    this.#space = space;
    for (const state of touched) {
      this.#doubted.push(state);
      this.#lost.push(state);
    }
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && !this.isDone; taken++) {
      if (this.#doubted.size > 0) this.#check(this.#doubted.shift());
      else if (this.#lost.size > 0) this.#pull(this.#lost.shift());
      else this.#visit(this.#heap.keys[0], this.#heap.pop());
    }
    this.steps += taken;
    return taken;
  }

  costOf(state: number): number {
    const { tree } = this;
    const slot = tree.slotOf(state);
    return tree.nodes[slot] ? tree.costs[slot] : (this.#task.base?.(state) ?? Infinity);
  }

  /** -1 for a start, and for a state that was not reached. */
  parentOf(state: number): number {
    if (this.tree.nodeOf(state)) return this.tree.parentOf(state);
    const cost = this.costOf(state);
    if (cost < Infinity) this.#bestOffer(state, cost);
    return cost < Infinity && this.#chosen >= 0 ? this.#moves.states[this.#chosen] : -1;
  }

  stepBack(state: number, path: PathBuilder): number {
    if (this.tree.nodeOf(state)) return this.tree.stepBack(state, path);
    const parent = this.parentOf(state);
    if (parent >= 0) path.write(this.#moves.headings[this.#chosen]);
    return parent;
  }

  #check(state: number): void {
    const cost = this.costOf(state);
    if (cost === Infinity) return;
    // A neighbour of equal cost is no proof, since two that a free move joins would vouch for each other.
    if (this.#bestOffer(state, cost) <= cost * HIGHER) {
      if (this.tree.nodeOf(state)) this.#accept(state, cost);
      return;
    }
    this.#store(state, Infinity, -1, Node.Start);
    if (!this.#space.exists(state)) return;
    this.#lost.push(state);
    const moves = this.#moves;
    this.#space.forth.movesFrom(state, moves, NO_HEADING);
    for (let move = 0; move < moves.count; move++) {
      const known = this.costOf(moves.states[move]);
      if (known < Infinity && cost + moves.costs[move] <= known * HIGHER)
        this.#doubted.push(moves.states[move]);
    }
  }

  #pull(state: number): void {
    const offer = this.#bestOffer(state, Infinity);
    if (this.#enqueueIfBetter(state, offer)) this.#accept(state, offer);
  }

  #visit(key: number, state: number): void {
    const cost = this.costOf(state);
    if (key !== this.#keyOf(state, cost)) return;
    if (this.#task.isGoal?.(state)) this.goal = state;
    const moves = this.#moves;
    this.#space.forth.movesFrom(state, moves, NO_HEADING);
    for (let move = 0; move < moves.count; move++) {
      const offer = cost + moves.costs[move];
      if (this.#enqueueIfBetter(moves.states[move], offer))
        this.#store(moves.states[move], offer, state, moves.headings[move]);
    }
  }

  /** The least cost by way of a neighbour that costs under `limit`. */
  #bestOffer(state: number, limit: number): number {
    this.#chosen = -1;
    if (!this.#space.exists(state)) return Infinity;
    if (this.#space.starts.has(state)) return 0;
    const moves = this.#moves;
    let best = Infinity;
    this.#space.back.movesFrom(state, moves, NO_HEADING);
    for (let move = 0; move < moves.count; move++) {
      const before = this.costOf(moves.states[move]);
      if (before >= limit || before + moves.costs[move] >= best) continue;
      best = before + moves.costs[move];
      this.#chosen = move;
    }
    return best;
  }

  #accept(state: number, cost: number): void {
    const [{ states, headings }, move] = [this.#moves, this.#chosen];
    if (move < 0) this.#store(state, cost, -1, Node.Start);
    else if (headings[move] === NO_HEADING) this.#store(state, cost, states[move], NO_HEADING);
    else this.#store(state, cost, states[move], headings[move] ^ 2);
  }

  #enqueueIfBetter(state: number, offer: number): boolean {
    if (offer * HIGHER >= this.costOf(state)) return false;
    const key = this.#keyOf(state, offer);
    if (key > this.#task.maxCost) return false;
    this.#heap.push(state, key);
    return true;
  }

  #keyOf(state: number, cost: number): number {
    return cost + (this.#task.estimate?.(state) ?? 0);
  }

  #store(state: number, cost: number, parent: number, heading: number): void {
    const { tree } = this;
    tree.makeRoom(1);
    const slot = tree.claim(state);
    if (!tree.nodes[slot]) this.held++;
    tree.link(slot, parent, heading);
    tree.costs[slot] = cost;
  }
}

// One step for all agents, by priority inheritance with backtracking (Okumura and others, 2022).
import { type Graph, type Guide, MOST_NEIGHBORS, NONE } from './graph.js';
import type { Random } from './random.js';
import { Swaps } from './swaps.js';

const CHOICES = MOST_NEIGHBORS + 1;
/** A longer chain of pushes would overflow the call stack, so it fails. */
const MOST_PUSHES = 1000;

export class Pibt {
  /** The cell of each agent after the step. */
  to = new Int32Array(0);
  #from: Int32Array = new Int32Array(0);
  #graph: Graph;
  readonly #guide: Guide;
  readonly #random: Random;
  readonly #swaps: Swaps;
  /** By cell: the agent that is there, and the one that will be. */
  readonly #holders: Int32Array;
  readonly #takers: Int32Array;
  readonly #choices = new Int32Array(CHOICES * (MOST_PUSHES + 1));
  readonly #slopes = new Float64Array(CHOICES);
  readonly #ties = new Int32Array(CHOICES);

  constructor(graph: Graph, guide: Guide, random: Random) {
    this.#graph = graph;
    this.#guide = guide;
    this.#random = random;
    this.#holders = new Int32Array(graph.size).fill(NONE);
    this.#takers = new Int32Array(graph.size).fill(NONE);
    this.#swaps = new Swaps(guide, this.#holders);
  }

  /**
   * Moves the agents into `to`, the first in `order` first. The first few must go to the `forced` cells.
   * Returns false if those leave no room for a step.
   */
  step(graph: Graph, from: Int32Array, order: Int32Array, forced: readonly number[] = []): boolean {
    this.#graph = graph;
    this.#from = from;
    if (this.to.length !== from.length) this.to = new Int32Array(from.length);
    const to = this.to.fill(NONE);
    for (let agent = 0; agent < from.length; agent++) this.#holders[from[agent]] = agent;
    let isLegal = true;
    for (let rank = 0; isLegal && rank < order.length; rank++) {
      const agent = order[rank];
      if (rank < forced.length) isLegal = this.#take(agent, forced[rank]);
      else if (to[agent] === NONE) {
        // An agent that fails stays where it is, which a forced one may have claimed.
        const isDisplaced = this.#takers[from[agent]] !== NONE;
        isLegal = this.#move(agent, 0) || !isDisplaced;
      }
    }
    for (let agent = 0; agent < from.length; agent++) {
      this.#holders[from[agent]] = this.#takers[from[agent]] = NONE;
      if (to[agent] !== NONE) this.#takers[to[agent]] = NONE;
    }
    return isLegal;
  }

  /** Claims a cell, unless another agent has, or its holder is coming the other way. */
  #take(agent: number, cell: number): boolean {
    if (this.#takers[cell] !== NONE) return false;
    const holder = this.#holders[cell];
    if (holder !== NONE && this.to[holder] === this.#from[agent]) return false;
    this.#takers[cell] = agent;
    this.to[agent] = cell;
    return true;
  }

  /** Takes the best cell whose holder can be pushed on. If there is none, the agent stays. */
  #move(agent: number, depth: number): boolean {
    const { to } = this;
    const choices = this.#choices;
    const here = this.#from[agent];
    const first = CHOICES * depth;
    const count = depth < MOST_PUSHES ? this.#rank(agent, here, first) : 0;
    const partner = count
      ? this.#swaps.partnerOf(this.#graph, agent, here, choices[first], to)
      : NONE;
    for (let rank = 0; rank < count; rank++) {
      // To swap with a partner, the agent backs away and pulls it along.
      const cell = choices[first + (partner === NONE ? rank : count - 1 - rank)];
      if (!this.#take(agent, cell)) continue;
      const holder = this.#holders[cell];
      if (holder !== NONE && to[holder] === NONE && !this.#move(holder, depth + 1)) continue;
      if (rank === 0 && partner !== NONE && to[partner] === NONE) this.#take(partner, here);
      return true;
    }
    this.#takers[here] = agent;
    to[agent] = here;
    return false;
  }

  /** Lists the agent's cell and its neighbours, the nearest to its goal first, and returns their number. */
  #rank(agent: number, here: number, first: number): number {
    const [graph, choices, slopes, ties] = [this.#graph, this.#choices, this.#slopes, this.#ties];
    let count = 0;
    let bits = this.#random.bits();
    for (let exits = graph.exitsOf(here), cell = here; ; exits &= exits - 1) {
      const slope = cell === here ? 0 : this.#guide.slope(agent, here, cell);
      const tie = (cell === here ? 0 : this.#hindrance(here, cell) << 8) | (bits & 255);
      bits = (bits >>> 7) | (bits << 25);
      let at = count++;
      for (
        ;
        at > 0 && (slopes[at - 1] > slope || (slopes[at - 1] === slope && ties[at - 1] > tie));
        at--
      ) {
        choices[first + at] = choices[first + at - 1];
        slopes[at] = slopes[at - 1];
        ties[at] = ties[at - 1];
      }
      choices[first + at] = cell;
      slopes[at] = slope;
      ties[at] = tie;
      if (exits === 0) return count;
      cell = graph.next(here, exits);
    }
  }

  /** How many agents beside a cell would still have this one in their way after a move (Okumura and Nagai, 2025). */
  #hindrance(here: number, cell: number): number {
    const graph = this.#graph;
    let hindered = 0;
    for (let exits = graph.exitsOf(here); exits !== 0; exits &= exits - 1) {
      const beside = graph.next(here, exits);
      const other = this.#holders[beside];
      if (other !== NONE && beside !== cell && this.#guide.slope(other, here, cell) < 0) hindered++;
    }
    return hindered;
  }
}

/** The order for the next step. Those at their goals go last, so the longer an agent has been on its way, the higher it ranks. */
export function nextOrder(
  guide: Guide,
  order: Int32Array,
  cells: Int32Array,
  into: Int32Array,
): number {
  let count = 0;
  for (const agent of order) if (!guide.isGoal(agent, cells[agent])) into[count++] = agent;
  const onTheirWay = count;
  for (const agent of order) if (guide.isGoal(agent, cells[agent])) into[count++] = agent;
  return onTheirWay;
}

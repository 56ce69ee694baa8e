// In a corridor, two agents that only push each other never pass. So one backs away to a junction and
// pulls the other with it (Okumura, 2023). This finds such pairs by playing the push and the pull through.
import { type Graph, type Guide, NONE } from './graph.js';

const JUNCTION = -2;

export class Swaps {
  readonly #guide: Guide;
  readonly #holders: Int32Array;

  constructor(guide: Guide, holders: Int32Array) {
    this.#guide = guide;
    this.#holders = holders;
  }

  /** The agent that this one should pull instead of going `ahead`, if any. `to` has the moves that are settled. */
  partnerOf(graph: Graph, agent: number, here: number, ahead: number, to: Int32Array): number {
    if (ahead === here || this.#wayOn(graph, here, ahead) === JUNCTION) return NONE;
    let partner = this.#holders[ahead];
    if (
      partner === NONE ||
      to[partner] !== NONE ||
      !this.#jams(graph, agent, partner, here, ahead)
    ) {
      // One that follows this agent into the corridor may have to go in first.
      partner = NONE;
      for (let exits = graph.exitsOf(here); exits !== 0 && partner === NONE; exits &= exits - 1) {
        const behind = graph.next(here, exits);
        const other = behind === ahead ? NONE : this.#holders[behind];
        if (other !== NONE && this.#jams(graph, other, agent, here, ahead)) partner = other;
      }
    }
    return partner !== NONE && this.#hasRoomBehind(graph, here, ahead) ? partner : NONE;
  }

  /** Whether a push along a corridor ends with the pushed agent shut in, and wanting out. */
  #jams(graph: Graph, pusher: number, pushed: number, back: number, front: number): boolean {
    const guide = this.#guide;
    const first = back;
    let isPressing;
    while ((isPressing = guide.slope(pusher, back, front) < 0)) {
      const next = this.#wayOn(graph, back, front);
      if (next === JUNCTION || next === first) return false;
      if (next === NONE) break;
      back = front;
      front = next;
    }
    // Units of a crowd may share a goal, and then need not pass each other.
    const isParked = guide.isGoal(pusher, back) && !guide.isGoal(pushed, back);
    return (isPressing || isParked) && !(guide.slope(pushed, front, back) >= 0);
  }

  #hasRoomBehind(graph: Graph, here: number, ahead: number): boolean {
    // A corridor may be a ring.
    for (let from = ahead, cell = here; cell !== ahead;) {
      const next = this.#wayOn(graph, from, cell);
      if (next < 0) return next === JUNCTION;
      from = cell;
      cell = next;
    }
    return false;
  }

  /** The one way on from a cell, `NONE` or `JUNCTION`. A dead end of one cell with an agent at its goal is no way. */
  #wayOn(graph: Graph, from: number, cell: number): number {
    let way = NONE;
    for (let exits = graph.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const next = graph.next(cell, exits);
      if (next === from) continue;
      const onward = graph.exitsOf(next);
      const holder = onward & (onward - 1) ? NONE : this.#holders[next];
      if (holder !== NONE && this.#guide.isGoal(holder, next)) continue;
      if (way !== NONE) return JUNCTION;
      way = next;
    }
    return way;
  }
}

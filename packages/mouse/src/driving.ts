// The cheapest way to drive, by the simulator's score, if every unknown side is open.
// A state is a point, a heading, and whether the mouse has gathered speed.
import { MinHeap } from '@mazeworks/core/internal/collections';
import { Ground, type Lattice } from './lattice.js';

export interface Pose {
  readonly point: number;
  readonly heading: number;
}

/** A move of n half steps costs the less of n and 1 + n / 2. So it is n slow steps, or a launch and n fast ones. */
const enum Cost {
  Fast = 1,
  Slow = 2,
  Launch = Slow,
  Turn = Slow,
}

const FAST = 8;
const STATES = 16;
const TURNS = [1, 2, 6, 7];

export class Driving {
  readonly #map: Lattice;
  readonly #open = new MinHeap();
  readonly #costs: Int32Array;
  readonly #parents: Int32Array;
  /** The number of the search that last reached each state, or its negative once that has closed it. */
  readonly #marks: Int32Array;
  /** No run from a state to the goal costs less. Walls are only ever found, so each search may raise these for the next. */
  readonly #bounds: Int32Array;
  #search = 0;

  constructor(map: Lattice) {
    this.#map = map;
    [this.#costs, this.#parents, this.#marks, this.#bounds] = [0, 1, 2, 3].map(
      () => new Int32Array(STATES * map.ground.length),
    );
  }

  /** The cheapest way to the nearest of some points. */
  trip(from: Pose, targets: ReadonlySet<number>): Pose[] | undefined {
    return this.#find([STATES * from.point + from.heading], targets, false);
  }

  /** The cheapest run, by Adaptive A* (Koenig and Likhachev, 2006). It may begin with any heading. */
  bestRun(start: number, finish: ReadonlySet<number>): Pose[] | undefined {
    return this.#find(
      [0, 2, 4, 6].map((heading) => STATES * start + heading),
      finish,
      true,
    );
  }

  #find(
    sources: readonly number[],
    targets: ReadonlySet<number>,
    isRun: boolean,
  ): Pose[] | undefined {
    const [open, costs, marks, bounds] = [this.#open, this.#costs, this.#marks, this.#bounds];
    const { ground, steps } = this.#map;
    const search = ++this.#search;
    const offer = (state: number, cost: number, parent: number): void => {
      if (marks[state] === -search || (marks[state] === search && costs[state] <= cost)) return;
      marks[state] = search;
      costs[state] = cost;
      this.#parents[state] = parent;
      // Of equal estimates, the one that has come farthest goes first.
      open.push(state, isRun ? cost + bounds[state] - cost / 2 ** 24 : cost);
    };
    open.size = 0;
    for (const state of sources) offer(state, 0, -1);
    const closed = [];
    for (let state = open.pop(); state >= 0; state = open.pop()) {
      if (marks[state] === -search) continue;
      marks[state] = -search;
      const cost = costs[state];
      const point = state >> 4;
      if (!(state & FAST) && targets.has(point)) {
        for (const it of closed) bounds[it] = cost - costs[it];
        return this.#trace(state);
      }
      if (isRun) closed.push(state);
      const step = steps[state & 7];
      const mayGo = ground[point + step] !== (Ground.Wall as number);
      if (mayGo) offer(state + STATES * step, cost + (state & FAST ? Cost.Fast : Cost.Slow), state);
      if (state & FAST) offer(state - FAST, cost, state);
      else {
        if (mayGo) offer(state + FAST, cost + Cost.Launch, state);
        for (const turn of TURNS)
          offer((state & ~7) | ((state + turn) & 7), cost + Cost.Turn, state);
      }
    }
    return undefined;
  }

  #trace(last: number): Pose[] {
    const poses = [];
    for (let state = last; state >= 0; state = this.#parents[state])
      poses.push({ point: state >> 4, heading: state & 7 });
    return poses.reverse();
  }
}

/** The protocol's commands that take a mouse through some poses, with each straight in one move. */
export function* commandsFor(poses: readonly Pose[]): Generator<string> {
  let halfSteps = 0;
  for (const [at, pose] of poses.entries()) {
    const next = poses.at(at + 1);
    if (next && next.point !== pose.point) halfSteps++;
    if (next?.heading === pose.heading) continue;
    if (halfSteps > 0)
      yield halfSteps % 2 ? `moveForwardHalf ${halfSteps}` : `moveForward ${halfSteps / 2}`;
    halfSteps = 0;
    if (next) yield* TURN_COMMANDS[(next.heading - pose.heading) & 7];
  }
}

/** By eighths of a turn to the right. */
const TURN_COMMANDS = [
  [],
  ['turnRight45'],
  ['turnRight'],
  ['turnRight', 'turnRight45'],
  ['turnRight', 'turnRight'],
  ['turnLeft', 'turnLeft45'],
  ['turnLeft'],
  ['turnLeft45'],
];

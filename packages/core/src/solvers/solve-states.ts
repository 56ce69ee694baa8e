import { BestFirst } from '../algorithms/best-first.js';
import { statesTo } from '../algorithms/search-tree.js';
import { MinHeap } from '../collections/min-heap.js';
import { assertNotAborted, checkTotal, maxCostOf } from '../search/limits.js';
import { Run } from '../search/run.js';
import { PuzzleSpace, type StateOptions } from '../space/puzzle-space.js';

/** `visited` counts the states examined. */
export type StateResult<State> =
  | {
      readonly status: 'found';
      readonly cost: number;
      /** From a start to a goal, both included. */
      readonly states: State[];
      readonly visited: number;
    }
  | {
      readonly status: 'unreachable';
      readonly cost: null;
      readonly states: null;
      readonly visited: number;
    };

/** The visit of one state, with the cost of reaching it. */
export interface StateStep<State> {
  readonly state: State;
  readonly cost: number;
}

/** A search of your own states in progress. */
export class StateSearch<State> extends Run<StateStep<State>, StateResult<State>> {
  readonly #space: PuzzleSpace<State>;
  readonly #search: BestFirst;
  readonly #signal: StateOptions<State>['signal'];

  /** @internal */
  constructor(options: StateOptions<State>) {
    super();
    const space = (this.#space = new PuzzleSpace(options));
    assertNotAborted((this.#signal = options.signal));
    this.#search = new BestFirst(
      {
        space,
        starts: space.starts.map((start) => [start, 0]),
        isGoal: (state) => space.isGoal(state),
        maxCost: maxCostOf(options),
      },
      {
        estimate: options.estimate ? (state) => space.estimate(state) : undefined,
        reopens: true,
        // A caller's costs may differ by less than the rounding that a grid's queue takes for a tie.
        queue: new MinHeap(),
      },
    );
  }

  protected get finished(): boolean {
    return this.#search.status !== 'running';
  }

  protected work(budget: number): number {
    assertNotAborted(this.#signal);
    return this.#search.advance(budget);
  }

  protected lastStep(): StateStep<State> {
    return { state: this.#space.stateAt(this.#search.current), cost: this.#search.cost };
  }

  protected conclude(): StateResult<State> {
    const { status, tree, current, cost, visited } = this.#search;
    if (status !== 'found') return { status: 'unreachable', cost: null, states: null, visited };
    const states = statesTo(tree, current).map((number) => this.#space.stateAt(number));
    return { status, cost: checkTotal(cost), states, visited };
  }
}

/** Sets up a search of your own states to take step by step. */
export function searchStates<State>(options: StateOptions<State>): StateSearch<State> {
  return new StateSearch(options);
}

/** Finds a cheapest path through states of your own, by A* or, without an estimate, Dijkstra's algorithm. */
export function solveStates<State>(options: StateOptions<State>): StateResult<State> {
  return searchStates(options).finish();
}

import { aStar } from '../algorithms/astar.js';
import { dijkstra } from '../algorithms/dijkstra.js';
import { SearchTree, type Steps } from '../algorithms/search-tree.js';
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
  readonly #tree = new SearchTree();
  readonly #algorithm: Steps;
  /** The state that the next step visits, or at the end the goal. */
  #upcoming: IteratorResult<number, number | undefined>;
  #current = 0;

  /** @internal */
  constructor(options: StateOptions<State>) {
    super();
    this.#space = new PuzzleSpace(options);
    this.#algorithm = (options.estimate ? aStar : dijkstra)(this.#space, this.#tree);
    this.#upcoming = this.#algorithm.next();
  }

  protected get finished(): boolean {
    return this.#upcoming.done === true;
  }

  protected work(budget: number): number {
    let taken = 0;
    for (; taken < budget && !this.#upcoming.done; taken++) {
      this.#current = this.#upcoming.value;
      this.#upcoming = this.#algorithm.next();
    }
    return taken;
  }

  protected lastStep(): StateStep<State> {
    return { state: this.#space.stateAt(this.#current), cost: this.#tree.costOf(this.#current) };
  }

  protected conclude(): StateResult<State> {
    const [goal, visited] = [this.#upcoming.value, this.steps];
    if (goal === undefined) return { status: 'unreachable', cost: null, states: null, visited };
    const states = this.#tree.pathTo(goal).map((number) => this.#space.stateAt(number));
    return { status: 'found', cost: this.#tree.costOf(goal), states, visited };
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

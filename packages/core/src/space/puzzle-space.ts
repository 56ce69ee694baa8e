import { checkArgument, type Rule } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { checkOptions } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { type MoveList, NO_HEADING, type Space } from './space.js';

/** A space of your own: states of any kind, and the moves between them. */
export interface StateOptions<State> {
  readonly starts: Iterable<State>;
  /** The moves that leave a state, each with a finite cost of 0 or more. */
  readonly next: (state: State) => Iterable<readonly [next: State, cost: number]>;
  readonly isGoal: (state: State) => boolean;
  /** States with one key are one state. It is needed unless states are numbers or strings. */
  readonly key?: (state: State) => number | string;
  /** Turns Dijkstra's algorithm into A*. It must never exceed the cost of reaching a goal. */
  readonly estimate?: (state: State) => number;
  /** The search throws `too-large` when it meets more states. Defaults to 2,000,000. */
  readonly maxStates?: number;
  /** A dearer goal counts as unreachable. */
  readonly maxCost?: number;
  /** An `AbortSignal` that cancels the search. */
  readonly signal?: { readonly aborted: boolean };
}

const DEFAULT_MAX_STATES = 2_000_000;
/** The most entries that V8 puts in a Map. */
const MOST_STATES = 2 ** 24;
/** Keys that grow without end would fill the heap long before they were too many. */
const MOST_KEY_CHARACTERS = 2 ** 28;

const KEY: Rule = [
  'a number or a string',
  (value) => typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value)),
];
const MOVE: Rule = ['a pair [state, cost]', (value) => Array.isArray(value) && value.length >= 2];
/** A promise is truthy, and would make a goal of the start. */
const VERDICT: Rule = ['true or false', (value) => !(value instanceof Promise)];

/** Numbers a caller's states as they are met, and checks what the caller's functions return. */
export class PuzzleSpace<State> implements Space {
  readonly stateCount: number;
  readonly starts: readonly number[];
  readonly #puzzle: Omit<StateOptions<State>, 'starts'>;
  readonly #states: State[] = [];
  readonly #numbers = new Map<unknown, number>();
  #keyCharacters = 0;

  constructor(options: StateOptions<State>) {
    checkOptions(
      'a search of states',
      options,
      {
        starts: is.anything,
        next: is.anything,
        isGoal: is.anything,
        key: is.callable,
        estimate: is.callable,
        maxStates: is.whole(1),
        maxCost: is.amount,
        signal: is.signal,
      },
      { estimate: /^heuristic$/, next: /^(successors|neighbou?rs)$/, key: /^hash$/ },
    );
    const { starts, next, isGoal, key, estimate, maxStates } = options;
    checkArgument('starts', starts, is.iterable);
    checkArgument('next', next, is.callable);
    checkArgument('isGoal', isGoal, is.callable);
    // Bound, so that the options may be an instance whose methods use `this`.
    this.#puzzle = {
      next: next.bind(options),
      isGoal: isGoal.bind(options),
      key: key ? key.bind(options) : undefined,
      estimate: estimate ? estimate.bind(options) : undefined,
    };
    this.stateCount = Math.min(maxStates || DEFAULT_MAX_STATES, MOST_STATES);
    this.starts = [...new Set(Array.from(starts, (start) => this.#numberOf(start)))];
    if (this.starts.length === 0) throw new MazeError('invalid-start', 'starts must hold a state');
  }

  stateAt(number: number): State {
    return this.#states[number];
  }

  movesFrom(number: number, moves: MoveList): void {
    const given = this.#puzzle.next(this.#states[number]);
    checkArgument('what next returns', given, is.iterable);
    moves.count = 0;
    for (const move of given) {
      checkArgument('each move from next', move, MOVE);
      checkArgument('the cost of a move', move[1], is.cost, 'invalid-weight');
      moves.add(this.#numberOf(move[0]), move[1], NO_HEADING);
    }
  }

  isGoal(number: number): boolean {
    const verdict = this.#puzzle.isGoal(this.#states[number]);
    checkArgument('what isGoal returns', verdict, VERDICT);
    return verdict;
  }

  estimate(number: number): number {
    const estimate = this.#puzzle.estimate?.(this.#states[number]);
    checkArgument('what estimate returns', estimate, is.amount);
    return estimate as number;
  }

  #numberOf(state: State): number {
    const keyOf = this.#puzzle.key;
    const key = keyOf ? keyOf(state) : state;
    checkArgument(keyOf ? 'what key returns' : 'without a key function, a state', key, KEY);
    let number = this.#numbers.get(key);
    if (number === undefined) {
      this.#reserve(typeof key === 'string' ? key.length : 0);
      number = this.#states.push(state) - 1;
      this.#numbers.set(key, number);
    }
    return number;
  }

  #reserve(keyLength: number): void {
    if (this.#states.length === this.stateCount) {
      const limit = this.stateCount < MOST_STATES ? 'maxStates' : 'the most that it can hold';
      const message = `the search met more than ${this.stateCount} states, which is ${limit}`;
      throw new MazeError('too-large', message);
    }
    this.#keyCharacters += keyLength;
    if (this.#keyCharacters > MOST_KEY_CHARACTERS) {
      throw new MazeError('too-large', 'the keys of the states met hold more than 2^28 characters');
    }
  }
}

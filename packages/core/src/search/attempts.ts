import type { CostTree, Engine, EngineState } from './engine.js';
import type { Entry } from './explainable.js';
import type { CompactPath } from '../paths/path.js';
import type { Problem } from './problem.js';
import type { SealedEndCheck } from './sealed-ends.js';

/** An engine, and how many cells it may visit before the next has its turn. */
export interface Attempt {
  readonly engine: Engine;
  readonly budget: number;
}

/** The attempts at a problem. */
export interface Plan {
  /** The first, or the next after one that gave up or used up its budget. With the same engine, that one goes on. */
  next(last?: EngineState): Attempt;
  /** Hears of the attempt that settled the problem. */
  record(state: EngineState): void;
}

/** An engine at work, with its name. */
export interface Answering extends EngineState {
  readonly engine: string;
}

/** Runs one engine for whoever takes steps. If only the result is wanted, it follows a plan instead, where it has one. */
export class Attempts implements Answering {
  status: EngineState['status'] = 'running';
  visited = 0;
  /** Undefined until it is known whether steps are wanted. */
  #state: EngineState | undefined;
  readonly #problem: Problem;
  readonly #makePlan: ((problem: Problem) => Plan) | undefined;
  readonly #check: SealedEndCheck | undefined;
  #plan: Plan | undefined;
  #attempt: Attempt;
  #visitedBefore = 0;

  constructor(
    problem: Problem,
    engine: Engine,
    makePlan?: (problem: Problem) => Plan,
    check?: SealedEndCheck,
  ) {
    this.#check = check;
    this.#problem = problem;
    this.#makePlan = makePlan;
    this.#attempt = { engine, budget: Infinity };
    if (!makePlan) this.#review(this.#begin());
  }

  get engine(): string {
    return this.#attempt.engine.name;
  }

  get cost(): number | undefined {
    return this.#state?.cost;
  }

  skipSteps(): void {
    if (this.#state) this.#state.skipSteps?.();
    else if (!this.#plan) {
      this.#plan = this.#makePlan?.(this.#problem);
      this.#attempt = this.#plan?.next() ?? this.#attempt;
    }
  }

  advance(budget: number): number {
    const state = this.#state ?? this.#begin();
    // An engine that works in bulk is done before a look would pay.
    const due = this.#attempt.engine.visitTime ? (this.#check?.due ?? Infinity) : Infinity;
    const farEnd = this.#attempt.engine.isFromGoals ? 'starts' : 'goals';
    const left = Math.max(
      1,
      Math.min(Math.ceil(this.#attempt.budget) - state.visited, due - this.visited),
    );
    const taken = state.status === 'running' ? state.advance(left < budget ? left : budget) : 1;
    this.#review(state);
    if (
      this.status === 'running' &&
      this.visited >= due &&
      this.#check?.isWalledIn(farEnd, this.visited)
    ) {
      this.status = 'unreachable';
      this.#state?.release?.();
    }
    return taken;
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    const state = this.visited > 0 || !this.#makePlan ? this.#state : undefined;
    return state?.lastStep() ?? { action: 'mark', cell: this.#problem.starts[0] };
  }

  path(): CompactPath {
    return (this.#state as EngineState).path();
  }

  entryOf(cell: number): Entry | undefined {
    return this.#state?.entryOf?.(cell);
  }

  waiting(): Iterable<Entry> {
    return this.#state?.waiting?.() ?? [];
  }

  get reason(): string | undefined {
    return this.#state?.reason;
  }

  costTree(): CostTree {
    return this.#state?.costTree?.() as CostTree;
  }

  #begin(): EngineState {
    return (this.#state = this.#attempt.engine.begin(this.#problem));
  }

  #review(state: EngineState): void {
    const { status, visited } = state;
    // Two attempts may visit one cell.
    const { rows, cols } = this.#problem.grid;
    this.visited = this.#visitedBefore
      ? Math.min(this.#visitedBefore + visited, Math.max(visited, rows * cols))
      : visited;
    if (status === 'running' && !(visited >= this.#attempt.budget)) return;
    const isSettled = status === 'found' || status === 'unreachable';
    const next = isSettled ? undefined : this.#plan?.next(state);
    const goesOn = next?.engine === this.#attempt.engine;
    this.#attempt = next ?? this.#attempt;
    if (goesOn) return;
    if (next) {
      state.release?.();
      this.#state = undefined;
      this.#visitedBefore = this.visited;
    } else {
      this.status = status;
      this.#plan?.record(state);
    }
  }
}

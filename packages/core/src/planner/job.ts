// One request at work. The usual engines go first. If edits keep disturbing them, a slower search that repairs itself takes over.
import { anyStorageOf, type Grid } from '../grid/grid.js';
import { editsSince } from '../grid/journal.js';
import { resultOf, runToEnd } from '../search/answer.js';
import type { Answering } from '../search/attempts.js';
import { STEPS_IN_A_TURN } from '../search/deadline.js';
import { LastingQuestion } from '../search/lasting-question.js';
import { checkRequest, type Request, type SolveOptions } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import type { Scratch } from '../search/scratch.js';
import type { Solver } from '../search/solver.js';
import { engineFor } from '../search/strategy.js';
import { auto } from '../solvers/auto.js';
import { beginRequest } from '../solvers/begin.js';
import { RepairedPath } from './repaired-path.js';

/** A request as it waits, checked as `solve` would check it. */
export class Order {
  readonly question: LastingQuestion;
  readonly solver: Solver;
  readonly limits: Pick<Request, 'nearestTo' | 'maxVisited'>;

  constructor(grid: Grid, options: SolveOptions) {
    const {
      problem,
      solver = auto,
      nearestTo,
      maxVisited,
    } = checkRequest('a Planner', grid, options);
    engineFor(solver, problem);
    const { question } = problem;
    this.question = new LastingQuestion(
      { ...question, goals: nearestTo ?? question.goals },
      options,
    );
    this.solver = solver;
    this.limits = { nearestTo, maxVisited };
  }
}

export class Job {
  readonly #order: Order;
  readonly #scratch: Scratch;
  readonly #grid: Grid;
  #revision = -1;
  #latest: { request: Request; state: Answering } | undefined;
  /** Whether the engines began with a whole frame before them. */
  #hadFullTurn = false;

  constructor(order: Order, scratch: Scratch) {
    this.#order = order;
    this.#scratch = scratch;
    this.#grid = order.question.question.grid;
  }

  /** Does a little work. `isFirst` says that nothing else was done yet in this frame. */
  work(isFirst: boolean): SolveResult | undefined {
    if (this.#revision !== this.#grid.revision) this.#catchUp(isFirst);
    const { name } = this.#order.solver;
    if (!this.#latest) {
      const effort = { visited: 0, solver: name, engine: 'sealed-end' };
      return { status: 'unreachable', moves: null, cost: null, path: null, ...effort };
    }
    const { request, state } = this.#latest;
    if (state.status === 'running') state.advance(STEPS_IN_A_TURN);
    return state.status === 'running' ? undefined : resultOf(request, name, state);
  }

  #catchUp(isFirst: boolean): void {
    const { question, solver, limits } = this.#order;
    const edited = editsSince(anyStorageOf(this.#grid), this.#revision);
    const before = this.#latest?.state;
    this.#revision = this.#grid.revision;
    this.#scratch.followEdits();
    const problem = question.problemOn(this.#grid, this.#scratch);
    const request = { ...limits, problem };
    if (problem.starts.length === 0 || (problem.goals.length === 0 && !limits.nearestTo)) {
      this.#latest = undefined;
      return;
    }
    const canRepair = edited && !problem.rules.via && !limits.maxVisited;
    const isRepairing = before instanceof RepairedPath;
    let state: Answering;
    if (!this.#hadFullTurn) {
      this.#hadFullTurn = isFirst;
      state = beginRequest(request, solver);
      if (state.status === 'running') state.skipSteps?.();
    } else if (canRepair && !isRepairing) {
      state = new RepairedPath(problem, question.question.goals, !!limits.nearestTo);
    } else if (canRepair && isRepairing && before.follow(problem, edited)) {
      state = before;
    } else {
      // The edits undo more than a frame can do, so only a longer frame can end it.
      state = runToEnd(beginRequest(request, solver));
    }
    this.#latest = { request, state };
  }
}

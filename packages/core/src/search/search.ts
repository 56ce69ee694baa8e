import { MoveList, NO_HEADING } from '../space/space.js';
import { cellAt, indexOf } from '../topology/cell.js';
import { directionsOf } from '../topology/square.js';
import { resultOf } from './answer.js';
import type { Answering } from './attempts.js';
import type { Request } from './request.js';
import type { SolveResult } from './result.js';
import { Run, type SliceOptions } from './run.js';
import type { Step } from './solver.js';

/** A search in progress. */
export class Search extends Run<Step, SolveResult> {
  readonly #request: Request;
  readonly #solver: string;
  readonly #state: Answering;

  /** @internal */
  constructor(request: Request, solver: string, state: Answering) {
    super();
    this.#request = request;
    this.#solver = solver;
    this.#state = state;
    // A solver that needs no step has its result now.
    this.advance(0);
  }

  /** How many cells the search has examined so far. */
  get visited(): number {
    return this.#state.visited;
  }

  override finish(): SolveResult {
    this.#skipSteps();
    return super.finish();
  }

  override async finishAsync(options?: SliceOptions): Promise<SolveResult> {
    this.#skipSteps();
    return super.finishAsync(options);
  }

  #skipSteps(): void {
    if (this.hasNext()) this.#state.skipSteps?.();
  }

  protected get finished(): boolean {
    return this.#state.status !== 'running';
  }

  protected work(budget: number): number {
    this.#request.assertLive?.();
    return this.#state.advance(budget);
  }

  protected lastStep(): Step {
    const { topology, facingBits, exitsOf, undo } = this.#request.problem.space;
    const { action, cell, heading } = this.#state.lastStep();
    const index = indexOf(topology, cell);
    const moves = topology.graph ? [] : directionsOf(exitsOf(index));
    if (undo && !topology.wraps && !topology.graph) return { action, cell, moves };

    const list = new MoveList();
    this.#request.problem.space.movesFrom(index << facingBits, list, NO_HEADING);
    const jumps = Array.from(list.states.subarray(0, list.count), (state) =>
      cellAt(topology, state >> facingBits),
    ).filter(
      (to, move) => topology.graph ?? topology.headingBetween(cell, to) !== list.headings[move],
    );
    const hasJumps = topology.graph ?? jumps.length > 0;
    return { action, cell, moves, ...(hasJumps && { jumps }), ...(heading && { heading }) };
  }

  protected conclude(): SolveResult {
    return resultOf(this.#request, this.#solver, this.#state);
  }
}

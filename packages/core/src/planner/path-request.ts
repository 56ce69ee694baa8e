import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import type { SolveOptions } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import { type Cell, checkCell } from '../topology/cell.js';
import type { Order } from './job.js';
import type { Client } from './job-queue.js';
import { PathWatch } from './path-watch.js';

/** A question that a `Planner` has taken. */
export interface PathRequest {
  /** Undefined until it is done, and after `cancel`. If the search failed, reading it throws that error. */
  readonly result: SolveResult | undefined;
  /** It rejects with `cancelled` after `cancel`. */
  readonly done: Promise<SolveResult>;
  /** Ends it if it is still waiting. */
  cancel(): void;
  /** Whether the cell is on its path, and no edit has barred a move after that or made one dearer. */
  isGoodFrom(cell: Cell): boolean;
  /** Cancels it, and asks again with some options changed, such as the `start`. */
  replan(changes?: Partial<SolveOptions>): PathRequest;
}

/** What a request needs of its planner. */
export interface Desk {
  request(options: SolveOptions): PathRequest;
  /** Hears that it has ended in any way. */
  forget(ticket: Ticket): void;
}

export class Ticket implements PathRequest, Client {
  readonly order: Order;
  readonly options: SolveOptions;
  readonly #desk: Desk;
  #outcome: { result: SolveResult } | { error: unknown; isCancelled: boolean } | undefined;
  #watch: PathWatch | undefined;
  /** It is made when it is wanted, since a rejection that nobody awaits would end the program. */
  #done: Promise<SolveResult> | undefined;
  #wake: (() => void) | undefined;

  constructor(desk: Desk, order: Order, options: SolveOptions) {
    this.#desk = desk;
    this.order = order;
    this.options = options;
  }

  get result(): SolveResult | undefined {
    const outcome = this.#outcome;
    if (!outcome || 'result' in outcome) return outcome?.result;
    if (outcome.isCancelled) return undefined;
    throw outcome.error;
  }

  get done(): Promise<SolveResult> {
    return (this.#done ??= this.#awaitOutcome());
  }

  cancel(): void {
    const error = new MazeError('cancelled', 'the request was cancelled');
    this.#end({ error, isCancelled: true });
  }

  isGoodFrom(cell: Cell): boolean {
    checkCell(cell);
    return this.#watch?.isGoodFrom(cell) ?? false;
  }

  replan(changes: Partial<SolveOptions> = {}): PathRequest {
    checkArgument('options', changes, is.object);
    const request = this.#desk.request({ ...this.options, ...changes });
    if (!this.#outcome) this.cancel();
    return request;
  }

  isWaiting(): boolean {
    const { signal } = this.options;
    if (!this.#outcome && signal?.aborted) this.cancel();
    return !this.#outcome;
  }

  settle(result: SolveResult): void {
    if (result.path) this.#watch = new PathWatch(this.order.question, result.path);
    this.#end({ result });
  }

  fail(error: unknown): void {
    this.#end({ error, isCancelled: false });
  }

  #end(outcome: { result: SolveResult } | { error: unknown; isCancelled: boolean }): void {
    if (this.#outcome) return;
    this.#outcome = outcome;
    this.#desk.forget(this);
    this.#wake?.();
  }

  async #awaitOutcome(): Promise<SolveResult> {
    while (!this.#outcome) await new Promise<void>((wake) => (this.#wake = wake));
    if ('result' in this.#outcome) return this.#outcome.result;
    throw this.#outcome.error;
  }
}

import { invalidOption, MazeError } from './errors.js';

/** Short enough that every counter in a hot loop stays a small integer. */
const LARGEST_BUDGET = 2 ** 20;

const STEPS_BETWEEN_CLOCK_READINGS = 4096;

// Browsers and Node both have it, and core is compiled with the types of neither.
declare function setTimeout(callback: () => void, delay: number): unknown;

export interface SliceOptions {
  /** An `AbortSignal` that cancels the run. */
  readonly signal?: { readonly aborted: boolean };
  /** How long to work before other tasks get a turn. Defaults to 8. */
  readonly sliceMs?: number;
  /** Called after each slice with the number of steps so far. */
  readonly onProgress?: (steps: number) => void;
}

/** An algorithm in progress. Take it a step at a time, in batches, or to its end. */
export abstract class Run<Step, Result> implements Iterable<Step> {
  #steps = 0;
  #cancelled = false;
  #result: Result | undefined;

  protected abstract get finished(): boolean;
  /** Takes at most `budget` steps and returns how many it took. */
  protected abstract work(budget: number): number;
  protected abstract lastStep(): Step;
  protected abstract conclude(): Result;

  /** The number of steps taken so far. */
  get steps(): number {
    return this.#steps;
  }

  /** Undefined until the run has finished. */
  get result(): Result | undefined {
    return this.finished ? this.finish() : undefined;
  }

  /** Whether a step remains. It does no work. */
  hasNext(): boolean {
    return !this.#cancelled && !this.finished;
  }

  next(): Step {
    if (this.advance(1) === 0) {
      throw new MazeError('no-more-steps', 'the run has ended: ask hasNext() before next()');
    }
    return this.lastStep();
  }

  /** Takes up to `budget` steps without describing them, and returns how many it took. */
  advance(budget: number): number {
    if (!(budget >= 0) || Math.floor(budget) !== budget) {
      throw invalidOption('budget', 'a whole number of 0 or more', budget);
    }
    let taken = 0;
    while (taken < budget && this.hasNext()) {
      taken += this.work(Math.min(budget - taken, LARGEST_BUDGET));
    }
    this.#steps += taken;
    return taken;
  }

  /** Takes all remaining steps. */
  finish(): Result {
    this.advance(Infinity);
    if (this.#cancelled) throw new MazeError('cancelled', `cancelled after ${this.#steps} steps`);
    return (this.#result ??= this.conclude());
  }

  /** Takes all remaining steps in slices of time, so that a page or a server stays responsive. */
  async finishAsync({ signal, sliceMs = 8, onProgress }: SliceOptions = {}): Promise<Result> {
    while (this.hasNext() && !signal?.aborted) {
      const deadline = Date.now() + sliceMs;
      do this.advance(STEPS_BETWEEN_CLOCK_READINGS);
      while (this.hasNext() && Date.now() < deadline);
      onProgress?.(this.#steps);
      if (this.hasNext()) await new Promise<void>((resume) => setTimeout(resume, 0));
    }
    this.cancel();
    return this.finish();
  }

  /** Ends an unfinished run with no result. A finished one keeps its own. */
  cancel(): void {
    if (this.finished) this.#result ??= this.conclude();
    else this.#cancelled = true;
  }

  *[Symbol.iterator](): IterableIterator<Step> {
    while (this.hasNext()) yield this.next();
  }
}

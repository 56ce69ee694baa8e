import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { checkOptions, type OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { LARGEST_BUDGET } from './engine.js';

export const STEPS_BETWEEN_CLOCK_READINGS = 4096;
/** The first steps run before V8 has compiled them, and a caller's own may be slow, so the clock is read sooner at first. */
const FIRST_BATCH = 16;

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

const BUDGET = /* @__PURE__ */ is.whole(0);
const SLICE_RULES: OptionRules = {
  signal: is.signal,
  sliceMs: is.amount,
  onProgress: is.callable,
};

/** An algorithm in progress. Take it a step at a time, in batches, or to its end. */
export abstract class Run<Step, Result> implements Iterable<Step> {
  #steps = 0;
  #cancelled = false;
  #isInterrupted = false;
  #result: Result | undefined;
  /** What a step threw. It left the algorithm halfway, so going on could give a wrong answer. */
  #failure: { readonly error: unknown } | undefined;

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
    return this.finished || this.#isInterrupted ? this.finish() : undefined;
  }

  /** Whether a step remains. It does no work. */
  hasNext(): boolean {
    return !this.#cancelled && !this.finished;
  }

  next(): Step {
    if (this.#take(1) === 0) {
      throw new MazeError('no-more-steps', 'the run has ended: ask hasNext() before next()');
    }
    return this.lastStep();
  }

  /** Takes up to `budget` steps without describing them, and returns how many it took. */
  advance(budget: number): number {
    checkArgument('budget', budget, BUDGET);
    return this.#take(budget);
  }

  #take(budget: number): number {
    if (this.#failure) throw this.#failure.error;
    const before = this.#steps;
    try {
      while (this.#steps - before < budget && this.hasNext()) {
        this.#steps += this.work(Math.min(before + budget - this.#steps, LARGEST_BUDGET));
      }
      // Made at once, since the grid may be edited before anyone asks for it.
      if (this.finished) this.#result ??= this.conclude();
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
    return this.#steps - before;
  }

  /** Takes all remaining steps. */
  finish(): Result {
    this.#take(Infinity);
    if (this.#cancelled) throw new MazeError('cancelled', `cancelled after ${this.#steps} steps`);
    return this.#result as Result;
  }

  /** Takes all remaining steps in slices of time, so that a page or a server stays responsive. */
  async finishAsync(options: SliceOptions = {}): Promise<Result> {
    checkOptions('finishAsync', options, SLICE_RULES);
    const { signal, sliceMs = 8, onProgress } = options;
    for (let batch = FIRST_BATCH; this.hasNext() && !signal?.aborted;) {
      const deadline = Date.now() + sliceMs;
      do {
        this.advance(batch);
        batch = Math.min(2 * batch, STEPS_BETWEEN_CLOCK_READINGS);
      } while (this.hasNext() && Date.now() < deadline);
      if (onProgress) onProgress(this.#steps);
      if (this.hasNext()) await nextTask();
    }
    this.cancel();
    return this.finish();
  }

  /** Ends an unfinished run with no result. A finished one keeps its own. */
  cancel(): void {
    if (!this.finished) this.#cancelled = true;
  }

  /** @internal Cancels it against its owner's will, so whatever is asked of it next throws. */
  interrupt(reason: string): void {
    if (!this.hasNext()) return;
    this.#cancelled = this.#isInterrupted = true;
    this.#failure ??= { error: new MazeError('cancelled', reason) };
  }

  *[Symbol.iterator](): IterableIterator<Step> {
    while (this.hasNext() || this.#isInterrupted) yield this.next();
  }
}

/** Lets timers, input and drawing have their turn. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume, 0));
}

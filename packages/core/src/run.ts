import { invalidOption, MazeError } from './errors.js';

/** Short enough that every counter in a hot loop stays a small integer. */
const LARGEST_BUDGET = 2 ** 20;

/** An algorithm in progress. Take it a step at a time, in batches, or to its end. */
export abstract class Run<Step, Result> implements Iterable<Step> {
  #steps = 0;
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
    return !this.finished;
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
    return (this.#result ??= this.conclude());
  }

  *[Symbol.iterator](): IterableIterator<Step> {
    while (this.hasNext()) yield this.next();
  }
}

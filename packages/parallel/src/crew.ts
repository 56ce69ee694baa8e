import { MazeError } from '@mazeworks/core';
import { Piscina } from 'piscina';
import type * as worker from './worker.js';

type Stages = typeof worker;
type InputOf<Name extends keyof Stages> = Parameters<Stages[Name]>[0]['input'];

/** A pool of threads that is given up for good as soon as one of them fails. */
export class Crew {
  readonly #pool: Piscina;
  #failure: MazeError | undefined;
  #onFailure: ((error: MazeError) => void) | undefined;

  constructor(threads: number) {
    const filename = new URL('worker.js', import.meta.url).href;
    this.#pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
    // A thread that dies while starting has no task to reject, and those queued would wait for ever.
    this.#pool.on('error', (cause) => void this.dismiss(threadFailed(cause)));
  }

  get isDismissed(): boolean {
    return this.#failure !== undefined;
  }

  /** Runs a stage once for each input, all at once. */
  run<Name extends keyof Stages>(
    name: Name,
    job: worker.Job,
    inputs: readonly InputOf<Name>[],
  ): Promise<ReturnType<Stages[Name]>[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#onFailure = reject;
      const tasks = inputs.map((input, lane) => this.#pool.run({ ...job, lane, input }, { name }));
      Promise.all(tasks).then(resolve, (cause: unknown) => this.dismiss(threadFailed(cause)));
    });
  }

  async dismiss(reason: MazeError): Promise<void> {
    if (this.#failure) return;
    this.#failure = reason;
    this.#onFailure?.(reason);
    await this.#pool.destroy();
  }
}

function threadFailed(cause: unknown): MazeError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new MazeError('thread-failed', `a thread of the search failed: ${reason}`);
}

import { setMaxListeners } from 'node:events';
import { MazeError } from '@mazeworks/core';
import type { WorkerPool } from '@mazeworks/core/internal/threads';
import { Piscina } from 'piscina';

/** A pool of threads that is given up for good as soon as one of them fails. */
export class PiscinaPool implements WorkerPool {
  readonly threads: number;
  readonly #piscina: Piscina;
  readonly #end = new AbortController();

  constructor(threads: number, { href: filename } = new URL('worker.js', import.meta.url)) {
    // Each call of `run` listens, and a caller may keep every thread busy with a call of its own.
    setMaxListeners(0, this.#end.signal);
    this.threads = threads;
    this.#piscina = new Piscina({ filename, minThreads: threads, maxThreads: threads });
    // A thread that dies while starting has no task to reject, and those queued would wait for ever.
    this.#piscina.on('error', (cause) => void this.destroy(threadFailed(cause)));
  }

  get isDestroyed(): boolean {
    return this.#end.signal.aborted;
  }

  async run(tasks: readonly unknown[]): Promise<unknown[]> {
    const { signal } = this.#end;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const onEnd = (): void => {
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', onEnd);
      void Promise.all(tasks.map((task) => this.#piscina.run(task)))
        .then(resolve, (cause: unknown) => this.destroy(threadFailed(cause)))
        .finally(() => {
          signal.removeEventListener('abort', onEnd);
        });
    });
  }

  /** Ends the threads. The tasks under way are rejected with `reason`. */
  async destroy(reason: unknown): Promise<void> {
    if (this.isDestroyed) return;
    this.#end.abort(reason);
    await this.#piscina.destroy();
  }
}

function threadFailed(cause: unknown): MazeError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new MazeError('thread-failed', `a thread of the search failed: ${reason}`);
}

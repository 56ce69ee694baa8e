import type { ParseOptions } from '@mazeworks/io';
import type { tasks } from './tasks.js';

type Tasks = typeof tasks;

export interface Failure {
  readonly message: string;
  /** Where in a text, counted from 1. */
  readonly line?: number;
  readonly column?: number;
  readonly suggestions?: readonly ParseOptions[];
}

type Reply<Name extends keyof Tasks> =
  { readonly value: Awaited<ReturnType<Tasks[Name]>> } | { readonly failure: Failure };

/** Runs tasks in Web Workers, one of each kind at a time. */
export class Jobs {
  readonly #running = new Map<keyof Tasks, Worker>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  /** A task that is cancelled, or replaced by a later one, never replies. */
  start<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    onReply: (reply: Reply<Name>) => void,
  ): void {
    this.cancel(name);
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const finish = (reply: Reply<Name>): void => {
      this.cancel(name);
      onReply(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Name>>) => {
      finish(data);
    };
    worker.onerror = () => {
      finish({ failure: { message: 'the page could not run its worker' } });
    };
    worker.postMessage({ name, input });
    this.#running.set(name, worker);
    this.#changed();
  }

  /** One kind of task, or all. */
  cancel(name?: keyof Tasks): void {
    for (const [kind, worker] of this.#running) {
      if (name && kind !== name) continue;
      worker.terminate();
      this.#running.delete(kind);
      this.#changed();
    }
  }
}

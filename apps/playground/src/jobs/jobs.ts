import type { ParseOptions } from '@mazeworks/io';
import type { tasks } from './tasks.js';

type Tasks = typeof tasks;
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export interface Failure {
  readonly message: string;
  /** Where in a text, counted from 1. */
  readonly line?: number;
  readonly column?: number;
  readonly suggestions?: readonly ParseOptions[];
}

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

  /** It rejects with an error that is a `Failure`. A task that is cancelled, or replaced by a later one, never settles. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Output<Name>> {
    this.cancel(name);
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage({ name, input });
    this.#running.set(name, worker);
    this.#changed();
    return new Promise<Output<Name>>((resolve, reject) => {
      worker.onmessage = ({
        data,
      }: MessageEvent<{ value: Output<Name> } | { failure: Failure }>) => {
        if ('value' in data) resolve(data.value);
        else reject(Object.assign(new Error(), data.failure));
      };
      worker.onerror = () => {
        reject(new Error('the page could not run its worker'));
      };
    }).finally(() => {
      this.cancel(name);
    });
  }

  /** Returns whether any of these was running. */
  cancel(...names: (keyof Tasks)[]): boolean {
    const running = names.filter((name) => this.#running.has(name));
    for (const name of running) {
      this.#running.get(name)?.terminate();
      this.#running.delete(name);
      this.#changed();
    }
    return running.length > 0;
  }
}

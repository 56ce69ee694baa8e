import type { Times } from './contender.js';

/** Runs from when it is made. The CPU time is of all threads, and only one case runs in a process at a time. */
export class Stopwatch {
  // The slow reading goes outside the quick one, so that the wall time does not include it.
  readonly #cpu = process.cpuUsage();
  readonly #began = performance.now();

  read(): Times {
    const ms = performance.now() - this.#began;
    const { user, system } = process.cpuUsage(this.#cpu);
    return { ms, cpuMs: (user + system) / 1e3 };
  }
}

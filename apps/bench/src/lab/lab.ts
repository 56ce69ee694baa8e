import { type ChildProcess, fork } from 'node:child_process';
import { Profiler } from 'node:inspector';
import type { Failure } from '../results.js';
import type { MazeSpec } from '../suite.js';
import type { SolverSpec } from '../worker/solvers.js';
import type { Refusal, Round } from '../worker/timing.js';
import type { Limits, Reply, Request } from './protocol.js';

export class LabFailure extends Error {
  readonly kind: Failure['failure'];

  constructor({ failure, error }: Failure) {
    super(error);
    this.kind = failure;
  }
}

/**
 * The process in which the workers run. A thread that exhausts the heap can take its whole process
 * with it, so the results are kept in another, and a lab that has died is replaced.
 */
export class Lab {
  readonly #limits: Limits;
  #host: ChildProcess | undefined;
  #maze: MazeSpec | undefined;
  #closed = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  solversOf(plugin: string): Promise<string[]> {
    return this.#ask({ task: 'solversOf', plugin }) as Promise<string[]>;
  }

  /** One round in each of `workers` new threads, all at once. */
  time(maze: MazeSpec, solver: SolverSpec, workers: number): Promise<(Round | Refusal)[]> {
    return this.#ask({ task: 'time', maze, solver, workers }) as Promise<(Round | Refusal)[]>;
  }

  async profile(maze: MazeSpec, solver: SolverSpec): Promise<Profiler.Profile> {
    const profiles = await this.#ask({ task: 'profile', maze, solver, workers: 1 });
    return (profiles as Profiler.Profile[])[0];
  }

  close(): void {
    this.#closed = true;
    this.#dismissHost();
  }

  async #ask(request: Request): Promise<unknown> {
    if ('maze' in request && request.maze !== this.#maze) {
      // A host holds one maze, and ending it is the one sure way to give that memory back.
      if (this.#maze) this.#dismissHost();
      this.#maze = request.maze;
    }
    this.#checkOpen();
    const reply = await exchange((this.#host ??= this.#startHost()), request);
    this.#checkOpen();
    if ('value' in reply) return reply.value;
    // A failure may have left the host dead or swollen, or the maze edited.
    this.#dismissHost();
    throw new LabFailure(reply);
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error('the lab is closed');
  }

  #startHost(): ChildProcess {
    return fork(new URL('host.js', import.meta.url), [JSON.stringify(this.#limits)], {
      execArgv: [...process.execArgv, '--expose-gc'],
      // What a plug-in prints must not get into the results.
      stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
    });
  }

  #dismissHost(): void {
    this.#host?.kill('SIGKILL');
    this.#host = undefined;
  }
}

function exchange(host: ChildProcess, request: Request): Promise<Reply> {
  return new Promise((resolve) => {
    const settle = (reply: Reply): void => {
      host.off('message', settle).off('exit', mourn);
      resolve(reply);
    };
    const mourn = (code: number | null, signal: string | null): void => {
      const hint = signal === 'SIGABRT' || signal === 'SIGKILL' ? ', as when memory runs out' : '';
      settle({
        failure: 'crashed',
        error: `its process ended with ${signal ?? String(code)}${hint}`,
      });
    };
    host.on('message', settle).on('exit', mourn);
    host.send(request, (error) => {
      if (error) mourn(host.exitCode, host.signalCode);
    });
  });
}

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { PluginExport } from '../contenders/plugin.js';
import type { Round } from '../measuring/round.js';
import type { Built } from '../questions/question.js';
import type { Failure } from '../results/schema.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { OUTPUT_FD, SCRATCH_VARIABLE } from './output.js';
import { HAS_PROCESS_GROUPS, killGroup } from './process-group.js';
import type { Limits, Pulse, Refusal, Reply, Request, TrialRequest } from './protocol.js';

/** A host that has held more cells is replaced, which is the one sure way to give their memory back. */
const MOST_CELLS_TO_KEEP_A_HOST = 2 ** 20;
/** How much of a failed contender's output is kept, from its end. */
const OUTPUT_CHARACTERS = 4000;
const DRAIN_MS = 1000;

export class HostFailure extends Error {
  readonly outcome: Failure | Refusal;

  constructor(outcome: Failure | Refusal) {
    super('error' in outcome ? outcome.error : outcome.refusal);
    this.outcome = outcome;
  }
}

/**
 * The main process's handle on the host. A thread that exhausts the heap can take its whole process
 * with it, so the results are kept in this one, and a host that has failed is replaced.
 */
export class HostProcess {
  /** Hears how many queries the round under way has answered. */
  onPulse: (pulse: Pulse) => void = () => undefined;
  readonly #limits: Limits;
  #host: { child: ChildProcess; closed: Promise<unknown>; scratch: string } | undefined;
  #built: { spec: WorkloadSpec; queries: Built['queries'] } | undefined;
  #dismissed = Promise.resolve();
  #output = '';
  #showsOutput = true;
  #closed = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async exportsOf(file: string): Promise<Omit<PluginExport, 'contender'>[]> {
    return (await this.#ask<PluginExport[]>({ task: 'exportsOf', file }))[0];
  }

  /** Makes the workload that later trials use, unless it is made. */
  async build(spec: WorkloadSpec): Promise<Built['queries']> {
    if (this.#built?.spec === spec) return this.#built.queries;
    const { rows = 0, cols = 0 } = this.#built?.spec.identity ?? {};
    if (rows * cols > MOST_CELLS_TO_KEEP_A_HOST) await this.#dismiss();
    const [queries] = await this.#ask<Built['queries']>({ task: 'build', spec });
    this.#built = { spec, queries };
    return queries;
  }

  /** One round in each of so many new workers, all at once. */
  time(trial: TrialRequest): Promise<Round[]> {
    return this.#ask({ task: 'time', ...trial });
  }

  async profile(trial: TrialRequest): Promise<Profiler.Profile> {
    return (await this.#ask<Profiler.Profile>({ task: 'profile', ...trial }))[0];
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#dismiss();
  }

  async #ask<Value>(request: Request): Promise<Value[]> {
    this.#checkOpen();
    this.#output = '';
    // An entry logs to a file as a matter of course, so that is shown only if it fails.
    this.#showsOutput = !('contender' in request && request.contender.kind === 'gppc');
    const reply = await this.#exchange(this.#host?.child ?? this.#start(), request);
    this.#checkOpen();
    if ('value' in reply) return reply.value as Value[];
    if ('refusal' in reply) throw new HostFailure(reply);
    // A failure may have left the host dead or swollen, or a worker hanging.
    await this.#dismiss();
    if (!this.#showsOutput) process.stderr.write(this.#output);
    throw new HostFailure({ ...reply, output: this.#output || undefined });
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error('the host is closed');
  }

  #start(): ChildProcess {
    const scratch = mkdtempSync(join(tmpdir(), 'maze-bench-'));
    const child = fork(new URL('host.js', import.meta.url), [JSON.stringify(this.#limits)], {
      execArgv: [...process.execArgv, '--expose-gc'],
      env: { ...process.env, [SCRATCH_VARIABLE]: scratch },
      detached: HAS_PROCESS_GROUPS,
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
    });
    // What a contender prints must not get into the results on stdout.
    for (const fd of [1, 2, OUTPUT_FD]) {
      (child.stdio[fd] as Readable).setEncoding('utf8').on('data', (text: string) => {
        if (this.#showsOutput) process.stderr.write(text);
        this.#output = (this.#output + text).slice(-OUTPUT_CHARACTERS);
      });
    }
    this.#host = { child, closed: once(child, 'close'), scratch };
    return child;
  }

  /** Waits for the pipes to close, by when the output is all in and the programs that shared them are gone. */
  #dismiss(): Promise<void> {
    if (!this.#host) return this.#dismissed;
    const { child, closed, scratch } = this.#host;
    this.#host = this.#built = undefined;
    if (child.pid) killGroup(child.pid);
    // A process that has left its group could hold them open for ever.
    const timer = setTimeout(() => {
      for (const stream of child.stdio) stream?.destroy();
    }, DRAIN_MS);
    return (this.#dismissed = closed.then(() => {
      clearTimeout(timer);
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    }));
  }

  #exchange(child: ChildProcess, request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      const onMessage = (message: Reply | Pulse): void => {
        if ('answered' in message) {
          this.onPulse(message);
          return;
        }
        child.off('message', onMessage).off('exit', onExit);
        resolve(message);
      };
      const onExit = (status: number | null, signal: string | null): void => {
        const hint =
          signal === 'SIGABRT' || signal === 'SIGKILL' ? ', as when memory runs out' : '';
        const error = `its process ended with ${signal ?? String(status)}${hint}`;
        onMessage({ failure: 'crashed', error });
      };
      child.on('message', onMessage).on('exit', onExit);
      child.send(request, (error) => {
        if (error) onExit(child.exitCode, child.signalCode);
      });
    });
  }
}

import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { checkArgument, checkOptions, is } from '@mazeworks/core/internal/checks';
import { openPipes } from './pipes.js';

export interface SubprocessOptions {
  /** The folder to run in. */
  readonly cwd?: string;
  /** A file descriptor for its standard error. Without one, the end of that is kept as `lastWords`. */
  readonly errors?: number;
}

/**
 * The command gets a session of its own. A guard in it waits for a pipe from this
 * thread to close, and then kills the session, or without `pkill` its first process group. So nothing
 * outlives the thread, however that ends.
 */
const GUARDED =
  '(read _ <&3; pkill -9 -s 0; kill -9 0) </dev/null >/dev/null 2>&1 & exec sh -c "$1" 3<&-';
const LAST_WORDS = 4000;
/** A process that has left the session could hold the pipes open for ever. */
const DRAINING_MS = 500;

/** Somebody's program, with all that it starts, which is spoken to in lines. It needs a POSIX shell. */
export class Subprocess {
  /** Says how it ended, or nothing if that was with status 0. */
  readonly ended: Promise<string | undefined>;
  readonly #child: ChildProcess;
  readonly #stdin: Socket;
  readonly #stdout: Socket;
  readonly #stderr: Socket | undefined;
  #lastWords = '';

  constructor(command: string, options: SubprocessOptions = {}) {
    checkArgument('command', command, is.string);
    checkOptions('a Subprocess', options, { cwd: is.string, errors: is.whole(0) });
    const pipes = openPipes(options.errors === undefined ? 2 : 1);
    [this.#stdin, this.#stdout, this.#stderr] = [pipes[0].ours, pipes[1].ours, pipes.at(2)?.ours];
    const child = (this.#child = spawn('sh', ['-c', GUARDED, 'sh', command], {
      cwd: options.cwd,
      detached: true,
      stdio: [pipes[0].theirs, pipes[1].theirs, options.errors ?? pipes[2].theirs, 'pipe'],
    }));
    for (const { theirs } of pipes) closeSync(theirs);
    // Writing to a program that has died fails, which `ended` explains better.
    this.#stdin.on('error', () => undefined);
    this.#stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS);
    });
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => {
        resolve(message);
      });
      child.on('exit', (status, signal) => {
        child.stdio[3]?.destroy();
        resolve(status === 0 ? undefined : (signal ?? `status ${String(status)}`));
      });
    });
  }

  /** The end of what it has printed on standard error. It is whole once `stop` is done. */
  get lastWords(): string {
    return this.#lastWords;
  }

  /** Writes to its standard input. Pieces are taken only as fast as it reads them. */
  send(text: string | Iterable<string>): void {
    if (typeof text === 'string') this.#stdin.write(text);
    else Readable.from(text).pipe(this.#stdin, { end: false });
  }

  /** Its standard output. Unlike `readline`, this ends with a line that grows past `longest`, and reads no further than it is asked to. */
  async *lines(longest: number): AsyncGenerator<string, undefined> {
    const stdout = this.#stdout;
    let partial = '';
    try {
      for await (const chunk of stdout.setEncoding('utf8') as AsyncIterable<string>) {
        const lines = chunk.split('\n');
        lines[0] = partial + lines[0];
        partial = lines.pop() ?? '';
        yield* lines;
        if (partial.length > longest) break;
      }
    } catch (error) {
      if (!stdout.destroyed) throw error;
    }
    if (partial) yield partial;
  }

  /** Closes its input, and kills it if it does not then end by itself in time. With no patience, it does not see its input close. */
  async stop(patienceMs: number): Promise<void> {
    const [stdin, stdout, stderr] = [this.#stdin, this.#stdout, this.#stderr];
    if (patienceMs > 0) stdin.destroySoon();
    let timer = setTimeout(() => this.#child.stdio[3]?.destroy(), patienceMs);
    await this.ended;
    clearTimeout(timer);
    await new Promise((resolve) => {
      timer = setTimeout(resolve, stderr?.closed === false ? DRAINING_MS : 0);
      stderr?.on('close', resolve);
    });
    clearTimeout(timer);
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
  }
}

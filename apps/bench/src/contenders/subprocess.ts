import { type ChildProcess, spawn } from 'node:child_process';
import { OUTPUT_FD } from '../isolation/output.js';

/**
 * The command gets a process group of its own. A guard in that group waits for a pipe from this
 * worker to close, and then kills the group. So nothing outlives the worker, however that ends.
 */
const GUARDED = '(read _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 & exec sh -c "$1" 3<&-';

/** A shell command, and all that it starts. */
export class Subprocess {
  readonly child: ChildProcess;
  /** Says how it ended, or nothing if that was with status 0. */
  readonly ended: Promise<string | undefined>;

  /** With `talks`, stdin and stdout are pipes. All else that it prints is the contender's output. */
  constructor(command: string, cwd: string, { talks }: { talks: boolean }) {
    this.child = spawn('sh', ['-c', GUARDED, 'sh', command], {
      cwd,
      detached: true,
      stdio: [talks ? 'pipe' : 'ignore', talks ? 'pipe' : OUTPUT_FD, OUTPUT_FD, 'pipe'],
    });
    // Writing to a program that has died fails, which `ended` explains better.
    this.child.stdin?.on('error', () => undefined);
    this.ended = new Promise((resolve) => {
      this.child.on('error', ({ message }) => {
        resolve(message);
      });
      this.child.on('exit', (status, signal) => {
        this.child.stdio[3]?.destroy();
        resolve(status === 0 ? undefined : (signal ?? `status ${String(status)}`));
      });
    });
  }

  /** Closes its input, and kills it if it does not then end by itself. */
  async stop(patienceMs: number): Promise<void> {
    this.child.stdin?.end();
    const timer = setTimeout(() => this.child.stdio[3]?.destroy(), patienceMs);
    await this.ended;
    clearTimeout(timer);
  }
}

import { describeBytes } from '../memory.js';
import type { Post } from '../worker/post.js';
import type { Limits } from './protocol.js';

const PATROL_MS = 50;

/** Watches a group of workers from outside, since a thread that hangs can report nothing. */
export class Watchdog {
  readonly posts: readonly Post[];
  /** Rejects when a limit is passed, with the kind of failure as the error's cause. */
  readonly alarm: Promise<never>;
  #timer: NodeJS.Timeout | undefined;

  constructor(workers: number, { seconds, bytes }: Limits) {
    const notReady = new Int32Array(new SharedArrayBuffer(4)).fill(workers);
    this.posts = Array.from({ length: workers }, () => ({
      busySince: new Float64Array(new SharedArrayBuffer(8)).fill(Infinity),
      notReady,
    }));
    this.alarm = new Promise((_, reject) => {
      this.#timer = setInterval(() => {
        if (this.posts.some(({ busySince }) => Date.now() - busySince[0] > seconds * 1e3)) {
          reject(new Error(`it gave no answer in ${seconds} s`, { cause: 'timeout' }));
        } else if (process.memoryUsage.rss() > bytes) {
          const message = `it took more than ${describeBytes(bytes)} of memory`;
          reject(new Error(message, { cause: 'out-of-memory' }));
        }
      }, PATROL_MS);
    });
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

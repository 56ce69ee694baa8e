import type { PiscinaPool } from '@mazeworks/parallel/internal';
import type { BlockFile, TileReader } from '../file/tile-reader.js';
import type { Watch } from '../progress.js';
import type { TileTasks } from './tile-tasks.js';

type Name = 'reduce' | 'join' | 'search';
type TaskOf<N extends Name> = Parameters<TileTasks[N]>[0];
type AnswerOf<N extends Name> = ReturnType<TileTasks[N]>;

export interface Request {
  readonly file: BlockFile;
  readonly side: number;
  readonly name: Name;
  readonly task: unknown;
}

/** Undefined if the file is at fault. An error would lose its class on the way. */
export type Reply = { readonly answer: unknown; readonly bytesRead: number } | undefined;

/** Runs the tasks of one job: here if there is one thread, and otherwise on a pool. */
export class Threads {
  readonly count: number;
  readonly here: TileTasks;
  readonly #reader: TileReader;
  readonly #watch: Watch;
  readonly #pool: Promise<PiscinaPool> | undefined;

  constructor(count: number, here: TileTasks, reader: TileReader, watch: Watch) {
    this.count = count;
    this.here = here;
    this.#reader = reader;
    this.#watch = watch;
    this.#pool = count > 1 ? startPool(count) : undefined;
  }

  run<N extends Name>(name: N, task: TaskOf<N>): Promise<AnswerOf<N>> {
    const answer = this.#answer(name, task) as Promise<AnswerOf<N>>;
    // Its caller may be waiting for an earlier task when this one fails.
    answer.catch(() => undefined);
    return answer;
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy(undefined);
  }

  async #answer(name: Name, task: unknown): Promise<unknown> {
    if (this.#pool) {
      const request: Request = { file: this.#reader.file, side: this.here.tree.side, name, task };
      const [reply] = (await (await this.#pool).run([request])) as Reply[];
      this.#reader.bytesRead += reply?.bytesRead ?? 0;
      if (reply) return reply.answer;
    }
    this.#watch.assertLive();
    return this.here[name](task as never);
  }
}

/** Piscina is slow to load, so one thread does without it. */
async function startPool(threads: number): Promise<PiscinaPool> {
  const { PiscinaPool } = await import('@mazeworks/parallel/internal');
  return new PiscinaPool(threads, new URL('tile-worker.js', import.meta.url));
}

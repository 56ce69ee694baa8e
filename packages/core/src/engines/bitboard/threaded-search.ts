import { type Grid, storageOf } from '../../grid/grid.js';
import { shareGrid } from '../../grid/share.js';
import type { Engine } from '../../search/engine.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { BulkWork, type Work } from '../../search/work.js';
import { createMemory, type Memory, sharedKernel } from '../../wasm/runtime.js';
import { bitboard, isFar, isLarge } from './bulk-search.js';
import { layOut } from './layout.js';
import { findPath } from './pipeline.js';
import { type Scheduler, type StageTask, workOf } from './stages.js';

/** What a worker thread is sent, to pass to `runTask`. */
export interface Task extends StageTask {
  readonly memory: Memory;
  /** One shared counter: the cells dealt with so far. */
  readonly visited: Uint32Array;
}

export interface WorkerPool {
  readonly threads: number;
  /** Has `runTask` called for each task, all at once. */
  run(tasks: readonly Task[]): Promise<unknown[]>;
}

/**
 * The bitboard engine on a pool of threads, for one search at a time. It keeps their shared memory between searches.
 * It gives up where that memory is refused.
 */
export class ThreadedBitboard implements Engine {
  readonly name = 'bitboard-threads';
  readonly features = bitboard.features;
  /** The stage that the threads are at work on. The search must not be advanced until it settles. */
  pending: Promise<unknown> | undefined;
  readonly #threads: number;
  readonly #poolOf: () => WorkerPool;
  readonly #visited = new Uint32Array(new SharedArrayBuffer(4));
  #pool: WorkerPool | undefined;
  #memory: Memory | undefined;

  /** `poolOf` is called only by a search that needs the threads. */
  constructor(threads: number, poolOf: () => WorkerPool) {
    this.#threads = threads;
    this.#poolOf = poolOf;
  }

  /** How many cells the stage under way has dealt with. */
  get visited(): number {
    return this.#visited[0];
  }

  fits(problem: Problem): boolean {
    return this.#threads > 1 && (bitboard.fits?.(problem) ?? true);
  }

  /** Whoever asks for threads gets them wherever they can help. */
  readonly estimate: Engine['estimate'] = (problem, forecast) =>
    isLarge(problem) && isFar(problem, forecast) ? -1 : Infinity;

  begin(problem: Problem): BulkWork {
    return new BulkWork(problem, this.#search(problem));
  }

  *#search({ grid, starts, goals }: Problem): Work<CompactPath | null | undefined> {
    const scheduler = this.#schedulerFor(grid);
    if (!scheduler) return undefined;
    const stages = findPath(scheduler, { grid: storageOf(grid), starts, goals });
    let stage = stages.next();
    for (; !stage.done; stage = stages.next()) {
      // The first stage runs on this thread, and must not pause for an edit before the grid is shared.
      if (typeof stage.value === 'number') continue;
      this.pending = stage.value;
      yield 0;
      yield Atomics.exchange(this.#visited, 0, 0);
    }
    return stage.value ?? null;
  }

  #schedulerFor(grid: Grid): Scheduler<Promise<unknown>> | undefined {
    const [pool, visited] = [this.#poolOf(), this.#visited];
    const { bytes } = layOut(grid, pool.threads);
    // A new pool gets new memory, since the last one's threads may not have stopped writing.
    if (pool !== this.#pool || !this.#memory || this.#memory.buffer.byteLength < bytes)
      this.#memory = createMemory(bytes, true);
    this.#pool = pool;
    visited[0] = 0;
    const memory = this.#memory;
    if (!memory) return undefined;
    return {
      threads: pool.threads,
      kernel: sharedKernel(memory),
      share({ rows, cols, kind, revision, packed }) {
        // Bits that are in shared memory already are all that the stages read.
        if (!packed || packed.buffer instanceof ArrayBuffer) return shareGrid(grid).storage;
        return { rows, cols, kind, revision, packed, cells: new Uint8Array(0) };
      },
      *run(tasks) {
        let results: unknown[] = [];
        yield pool
          .run(tasks.map((task) => ({ ...task, memory, visited })))
          .then((values) => (results = values));
        return results;
      },
    };
  }
}

/** Does a task to its end, in a worker thread. */
export function runTask(task: Task): unknown {
  const work = workOf(sharedKernel(task.memory), task);
  let piece = work.next();
  for (; !piece.done; piece = work.next()) Atomics.add(task.visited, 0, piece.value);
  return piece.value;
}

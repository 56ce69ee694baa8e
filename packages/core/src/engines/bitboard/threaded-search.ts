import { type Grid, storageOf } from '../../grid/grid.js';
import { shareGrid } from '../../grid/share.js';
import { hasUnitCosts } from '../../search/query.js';
import { noPathResult, pathResult, type SolveResult } from '../../search/result.js';
import type { Query } from '../../search/solver.js';
import { BulkSearch, hasFewPairs, isFar } from './bulk-search.js';
import { layOut } from './layout.js';
import { findPath } from './pipeline.js';
import { type Scheduler, type StageTask, workOf } from './stages.js';
import { createMemory, hasWebAssembly, type Memory, sharedKernel } from './wasm.js';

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

/** Bulk searches on a pool of threads, one at a time. It keeps their shared memory between them. */
export class ThreadedSearch {
  readonly #pool: WorkerPool;
  readonly #visited = new Uint32Array(new SharedArrayBuffer(4));
  #memory: Memory | undefined;

  static takes(query: Query): boolean {
    return (
      hasUnitCosts(query) &&
      BulkSearch.takes(query) &&
      hasFewPairs(query) &&
      isFar(query) &&
      hasWebAssembly()
    );
  }

  constructor(pool: WorkerPool) {
    this.#pool = pool;
  }

  /** How many cells the search under way has dealt with. */
  get visited(): number {
    return this.#visited[0];
  }

  /** The result names `solver`. */
  async solve(query: Query, solver: string): Promise<SolveResult> {
    const { starts, goals } = query;
    const grid = storageOf(query.grid);
    this.#visited[0] = 0;
    const stages = findPath(this.#schedulerFor(query.grid), { grid, starts, goals });
    let stage = stages.next();
    for (; !stage.done; stage = stages.next()) {
      // The first stage runs on this thread, and must not pause for an edit before the grid is shared.
      if (typeof stage.value !== 'number') await stage.value;
    }
    // The frontiers count a cell twice where they overlap.
    const effort = { visited: Math.min(this.visited, grid.rows * grid.cols), solver };
    return stage.value
      ? pathResult('found', stage.value, query, effort)
      : noPathResult('unreachable', effort);
  }

  #schedulerFor(grid: Grid): Scheduler<Promise<unknown>> {
    const [pool, visited] = [this.#pool, this.#visited];
    const { bytes } = layOut(grid, pool.threads);
    if (!this.#memory || this.#memory.buffer.byteLength < bytes)
      this.#memory = createMemory(bytes, true);
    const memory = this.#memory;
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

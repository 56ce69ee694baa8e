import { availableParallelism } from 'node:os';
import {
  auto,
  type Grid,
  MazeError,
  search,
  type SolveOptions,
  type SolveResult,
} from '@mazeworks/core';
import {
  checkQuery,
  CompactPath,
  createMemory,
  invalidOption,
  type Journey,
  latticeOf,
  layOut,
  sharedKernel,
  type Memory,
  shareGrid,
  storageOf,
  suitsBulk,
} from '@mazeworks/core/internal';
import { complete } from './complete.js';
import { Crew } from './crew.js';
import { searchInBands } from './stages.js';

const MOST_THREADS = 256;
const PROGRESS_EVERY_MS = 100;

export interface ParallelOptions extends Omit<SolveOptions, 'solver'> {
  /** Called now and then with the number of cells examined so far. */
  readonly onProgress?: (visited: number) => void;
}

/** Solves with `auto` on several threads, which it keeps between searches. Searches take turns. */
export class ParallelSolver {
  readonly threads: number;
  #crew: Crew | undefined;
  #memory: Memory | undefined;
  #latest: Promise<unknown> = Promise.resolve();
  readonly #closing = new AbortController();

  /** `threads` defaults to the number of cores. */
  constructor({
    threads = Math.min(availableParallelism(), MOST_THREADS),
  }: { threads?: number } = {}) {
    if (!Number.isInteger(threads) || threads < 1 || threads > MOST_THREADS) {
      throw invalidOption('threads', `a whole number from 1 to ${MOST_THREADS}`, threads);
    }
    this.threads = threads;
  }

  /** The length never depends on the number of threads. Which shortest path it is may. */
  solve(grid: Grid, options: ParallelOptions): Promise<SolveResult> {
    const result = this.#latest.then(() => this.#solveNow(grid, options));
    this.#latest = result.catch(() => undefined);
    return result;
  }

  /** Ends the threads. A search under way is cancelled. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#memory = undefined;
    await this.#crew?.dismiss(closed());
  }

  async #solveNow(grid: Grid, options: ParallelOptions): Promise<SolveResult> {
    const { signal } = this.#closing;
    if (signal.aborted) throw closed();
    const query = checkQuery(grid, options);
    const { starts, goals } = query;
    const isPair = starts.length === 1 && goals.length === 1;
    if (this.threads > 1 && isPair && suitsBulk(query)) {
      const journey = { grid: { ...storageOf(grid) }, start: starts[0], goal: goals[0] };
      const result = await this.#solveTogether(grid, journey, options.onProgress);
      if (storageOf(grid).revision !== journey.grid.revision) {
        throw new MazeError(
          'grid-changed',
          'the grid was edited during the search: start a new one',
        );
      }
      if (result.path || !options.nearest) return result;
    }
    const run = search(grid, { ...options, solver: auto });
    return run.finishAsync({
      signal,
      sliceMs: 50,
      onProgress: () => options.onProgress?.(run.visited),
    });
  }

  async #solveTogether(
    grid: Grid,
    journey: Journey,
    onProgress: ParallelOptions['onProgress'],
  ): Promise<SolveResult> {
    if (!this.#crew || this.#crew.isDismissed) {
      this.#crew = new Crew(this.threads);
      // The last crew's threads may not have stopped writing to it.
      this.#memory = undefined;
    }
    const { bytes } = layOut(journey.grid, this.threads);
    if (!this.#memory || this.#memory.buffer.byteLength < bytes)
      this.#memory = createMemory(bytes, true);
    const visited = new Uint32Array(new SharedArrayBuffer(4));
    const halt = new Int32Array(new SharedArrayBuffer(4));
    const lattice = complete(latticeOf(sharedKernel(this.#memory), journey, this.threads));
    const shared = lattice?.rooms ?? { ...journey, grid: shareGrid(grid) };
    const job = { memory: this.#memory, journey: shared, lanes: this.threads, visited, halt };
    const timer = setInterval(() => onProgress?.(visited[0]), PROGRESS_EVERY_MS);
    try {
      const found = await searchInBands(this.#crew, job);
      const headings = found && lattice ? lattice.enlarge(found) : found;
      const effort = {
        visited: Math.min(visited[0], journey.grid.cells.length),
        solver: auto.name,
      };
      if (!headings)
        return { status: 'unreachable', moves: null, cost: null, path: null, ...effort };
      const path = new CompactPath(journey.start, journey.goal, headings);
      return { status: 'found', moves: headings.length, cost: headings.length, path, ...effort };
    } finally {
      clearInterval(timer);
    }
  }
}

function closed(): MazeError {
  return new MazeError('cancelled', 'the solver was closed');
}

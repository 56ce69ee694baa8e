import { type SolverName, solvers } from '@mazeworks/core';
import { Piscina } from 'piscina';
import type { CaseResult } from './results.js';
import type * as tasks from './worker/tasks.js';

export interface Suite {
  readonly solvers: readonly SolverName[];
  readonly generators: readonly string[];
  readonly sizes: readonly number[];
  readonly seed: number;
}

/** Times one case at a time, since workers that run together disturb each other. */
export async function* runSuite(suite: Suite): AsyncIterable<CaseResult> {
  const { seed } = suite;
  for (const side of suite.sizes) {
    for (const generator of suite.generators) {
      const maze = await inFreshWorker('prepare', { generator, side, seed });
      for (const solver of suite.solvers) {
        if (solvers[solver].tilesOnly && maze.storage.kind === 'walls') {
          console.error(`maze-bench: ${solver} needs tiles, so it skips ${generator}`);
          continue;
        }
        const timing = await inFreshWorker('time', { maze, solver });
        const cellsPerSecond = (side * side * 1000) / timing.medianMs;
        const nsPerVisited = (timing.medianMs * 1e6) / timing.visited;
        yield {
          solver,
          generator,
          rows: side,
          cols: side,
          seed,
          ...timing,
          cellsPerSecond,
          nsPerVisited,
        };
      }
    }
  }
}

/** A new thread for each task, so that no solver inherits another's compiled code or garbage. */
async function inFreshWorker<Name extends keyof typeof tasks>(
  name: Name,
  input: Parameters<(typeof tasks)[Name]>[0],
): Promise<ReturnType<(typeof tasks)[Name]>> {
  const filename = new URL('worker/tasks.js', import.meta.url).href;
  const pool = new Piscina({ filename, name, minThreads: 1, maxThreads: 1 });
  try {
    return (await pool.run(input)) as ReturnType<(typeof tasks)[Name]>;
  } finally {
    await pool.destroy();
  }
}

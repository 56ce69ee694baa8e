import type { Size } from '@mazeworks/core/internal';
import { checkArgument, is } from '@mazeworks/core/internal/checks';
import { type GenerateOptions, generateRows, tiledBacktracker } from '@mazeworks/generators';
import { type Bands, rowsOfBands, TILE_SIDE } from '@mazeworks/generators/internal';
import { PiscinaPool } from './piscina-pool.js';
import { checkThreads } from './threads.js';
import { bandsFrom, createRing, stopCarving } from './tile-ring.js';

/**
 * `generateRows` for `tiledBacktracker`, with its tiles carved on several threads. The maze does not
 * depend on their number, which defaults to the cores. The threads run while the rows are iterated, and
 * they start only once the event loop has turned, as it does when the rows are written to a file.
 */
export function generateTiledRows(
  options: GenerateOptions & { threads?: number },
): ReturnType<typeof generateRows> {
  checkArgument('options', options, is.object);
  const { threads: asked, ...recipe } = options;
  const maze = generateRows(tiledBacktracker, recipe);
  const threads = checkThreads(asked);
  const bands = { from: 0, to: Math.ceil(maze.rows / TILE_SIDE) };
  return { ...maze, exitRows: { [Symbol.iterator]: () => carveBands(maze, bands, threads) } };
}

export function* carveBands(
  maze: Size & { seed: number },
  bands: Bands,
  threads: number,
): IterableIterator<Uint8Array> {
  let stop = (): void => undefined;
  try {
    yield* rowsOfBands(maze, bands, (recipe) => {
      const ring = createRing(recipe);
      const pool = threads > 1 ? new PiscinaPool(threads - 1) : undefined;
      // If a thread fails to start, the others do its share.
      pool?.run(Array.from({ length: threads - 1 }, () => ring)).catch(() => undefined);
      stop = () => {
        stopCarving(ring);
        void pool?.destroy(undefined);
      };
      return bandsFrom(ring);
    });
  } finally {
    stop();
  }
}

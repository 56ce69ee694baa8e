import { checkArgument, is } from '@mazeworks/core/internal/checks';
import { type GenerateOptions, generateRows } from '@mazeworks/generators';
import { tiledBacktrackerWith } from '@mazeworks/generators/internal';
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
  let stop = (): void => undefined;
  const generator = tiledBacktrackerWith((tiling) => {
    const ring = createRing(tiling);
    const pool = helpers > 0 ? new PiscinaPool(helpers) : undefined;
    // If a thread fails to start, the others do its share.
    pool?.run(Array.from({ length: helpers }, () => ring)).catch(() => undefined);
    stop = () => {
      stopCarving(ring);
      void pool?.destroy(undefined);
    };
    return bandsFrom(ring);
  });
  checkArgument('options', options, is.object);
  const { threads, ...recipe } = options;
  const maze = generateRows(generator, recipe);
  const helpers = checkThreads(threads) - 1;
  function* rows(): Iterator<Uint8Array> {
    const carved = maze.exitRows[Symbol.iterator]();
    const stopThese = stop;
    try {
      yield* { [Symbol.iterator]: () => carved };
    } finally {
      stopThese();
    }
  }
  return { ...maze, exitRows: { [Symbol.iterator]: rows } };
}

import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** Starting a worker takes longer than a small round, so as many start together as there are cores. */
const BATCH = Math.min(availableParallelism(), 4);

const spare: Piscina[] = [];

/**
 * Workers that have run nothing, so that no contender inherits another's compiled code or garbage.
 * Each is a pool of one. None is still starting when this returns, since that would disturb the timing.
 */
export async function newWorkers(count: number): Promise<Piscina[]> {
  if (spare.length < count) {
    const length = Math.max(BATCH, count - spare.length);
    spare.push(...(await Promise.all(Array.from({ length }, startWorker))));
  }
  return spare.splice(0, count);
}

async function startWorker(): Promise<Piscina> {
  const filename = new URL('tasks.js', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: 1, maxThreads: 1 });
  // An error outside any task, such as from a plug-in's timer, would otherwise end the process.
  pool.on('error', () => undefined);
  await pool.run(null);
  return pool;
}

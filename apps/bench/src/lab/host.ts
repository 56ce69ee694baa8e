// The lab's process. It holds one shared maze, and starts new threads for each request.
import { Piscina } from 'piscina';
import type { SharedMaze } from '../worker/maze.js';
import type * as tasks from '../worker/tasks.js';
import { failureOf } from './diagnosis.js';
import type { Limits, Reply, Request } from './protocol.js';
import { Watchdog } from './watchdog.js';

const limits = JSON.parse(process.argv[2]) as Limits;
let maze: SharedMaze | undefined;

async function serve(request: Request): Promise<unknown> {
  if (request.task === 'solversOf') return (await inNewThreads('solversOf', request, 1))[0];
  maze ??= (await inNewThreads('share', { spec: request.maze }, 1))[0] as SharedMaze;
  const { task, solver, workers } = request;
  return inNewThreads(task, { maze, solver, roundMs: limits.roundMs }, workers);
}

/** New threads, so that no solver inherits another's compiled code or garbage. */
async function inNewThreads(
  name: keyof typeof tasks,
  input: object,
  count: number,
): Promise<unknown[]> {
  const filename = new URL('../worker/tasks.js', import.meta.url).href;
  const pool = new Piscina({ filename, name, minThreads: count, maxThreads: count });
  const watchdog = new Watchdog(count, limits);
  // An error outside any task, such as from a plug-in's timer, would otherwise end the process.
  pool.on('error', () => undefined);
  try {
    const work = watchdog.posts.map((post) => pool.run({ ...input, post }) as Promise<unknown>);
    return await Promise.race([Promise.all(work), watchdog.alarm]);
  } finally {
    watchdog.stop();
    await pool.destroy();
  }
}

process.on('message', (request: Request) => {
  void serve(request)
    .then(
      (value): Reply => ({ value }),
      (error: unknown) => failureOf(error, request),
    )
    .then((reply) => process.send?.(reply));
});
// Ctrl-C reaches this process too, but is the parent's to act on.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

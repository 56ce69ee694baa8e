import { runTask, type Task } from '@mazeworks/core/internal/threads';
import { move } from 'piscina';
import { carveTiles, type TileRing } from './tile-ring.js';

export default function work(task: Task | TileRing): unknown {
  if ('recipe' in task) {
    carveTiles(task);
    return undefined;
  }
  const result = runTask(task);
  // A path's headings may be many megabytes, so they are transferred and not copied.
  return result instanceof Uint8Array ? move(result) : result;
}

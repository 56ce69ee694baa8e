import { runTask, type Task } from '@mazeworks/core/internal/threads';
import { move } from 'piscina';

export default function work(task: Task): unknown {
  const result = runTask(task);
  // A path's headings may be many megabytes, so they are transferred and not copied.
  return result instanceof Uint8Array ? move(result) : result;
}

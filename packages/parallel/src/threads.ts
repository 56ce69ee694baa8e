import { availableParallelism } from 'node:os';
import { checkArgument, is } from '@mazeworks/core/internal/checks';

const MOST_THREADS = 256;

export function checkThreads(threads = Math.min(availableParallelism(), MOST_THREADS)): number {
  checkArgument('threads', threads, is.whole(1, MOST_THREADS));
  return threads;
}

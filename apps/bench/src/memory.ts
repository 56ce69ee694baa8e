// Estimates that refuse a case before it starts. The watchdog stops what they miss.
import { freemem, totalmem } from 'node:os';
import { type Solver, solvers } from '@mazeworks/core';
import type { Failure } from './results.js';
import type { MazeSpec, Suite } from './suite.js';

/** Node itself, and one worker. */
const PROCESS_BYTES = 60e6;
const WORKER_BYTES = 20e6;

/** Bytes a cell while a maze is made, shared and solved by the reference. */
const MAKING: Partial<Record<string, number>> = { kruskal: 8, obstacles: 5, file: 5 };

export function memoryLimit({ maxMemory }: Suite): number {
  if (maxMemory !== undefined) return maxMemory * 1e6;
  // Only Linux counts the caches that it can drop as free.
  const free = process.platform === 'linux' ? freemem() : totalmem();
  return 0.9 * Math.min(free, process.constrainedMemory() || Infinity);
}

export function refuseIfTooLarge(
  maze: MazeSpec,
  solver: string,
  threads: number,
  limit: number,
): Failure | undefined {
  const grid = maze.weighted ? 9 : 1;
  const search =
    (solvers as Partial<Record<string, Solver>>)[solver]?.bytesPerCell?.({
      weighted: maze.weighted ?? false,
      diagonal: false,
    }) ?? 1;
  // The search before may not have been collected yet.
  const perCell = Math.max(grid * (MAKING[maze.generator] ?? 3.5), grid + threads * 2 * search);
  const needed = PROCESS_BYTES + threads * WORKER_BYTES + maze.rows * maze.cols * perCell;
  if (needed <= limit) return undefined;
  const error = `it needs about ${describeBytes(needed)} of memory, and may use ${describeBytes(limit)}`;
  return { failure: 'too-large', error };
}

export function describeBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${Number((bytes / size).toPrecision(3))} ${unit}`;
}

// Estimates that refuse a case before it starts. The watchdog stops what they miss.
import { freemem, totalmem } from 'node:os';
import { type Solver, solvers } from '@mazeworks/core';
import type { Failure } from '../results/schema.js';
import { describeBytes } from '../units.js';
import type { WorkloadSpec } from '../workloads/workload.js';

/** Node itself, and one worker. */
const PROCESS_BYTES = 60e6;
const WORKER_BYTES = 20e6;

/** Bytes a cell while a maze is made, shared and solved by the reference. */
const MAKING: Partial<Record<string, number>> = { kruskal: 8, obstacles: 5, rooms: 5, file: 5 };
/** What the reference adds where moves differ in cost. */
const COST_BYTES = 8;

export function memoryLimit(maxMemory?: number): number {
  if (maxMemory !== undefined) return maxMemory * 1e6;
  // Only Linux counts the caches that it can drop as free.
  const free = process.platform === 'linux' ? freemem() : totalmem();
  return 0.9 * Math.min(free, process.constrainedMemory() || Infinity);
}

export function refuseIfTooLarge(
  { identity, weighted, hasRules }: WorkloadSpec,
  solver: string,
  threads: number,
  limit: number,
): Failure | undefined {
  if (identity.onDisk) return undefined;
  const diagonal = Boolean(identity.diagonal) || hasRules;
  const grid = weighted ? 9 : 1;
  const making =
    (MAKING[identity.generator] ?? 3.5) + (weighted ? 4 : Number(diagonal)) * COST_BYTES;
  const search =
    (solvers as Partial<Record<string, Solver>>)[solver]?.bytesPerCell?.({ weighted, diagonal }) ??
    1;
  // The search before may not have been collected yet.
  const perCell = Math.max(making, grid + threads * 2 * search);
  const needed = PROCESS_BYTES + threads * WORKER_BYTES + identity.rows * identity.cols * perCell;
  if (needed <= limit) return undefined;
  const error = `it needs about ${describeBytes(needed)} of memory, and may use ${describeBytes(limit)}`;
  return { failure: 'too-large', error };
}

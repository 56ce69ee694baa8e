import { MazeError } from '@mazeworks/core';
import { checkArgument, is } from '@mazeworks/core/internal/checks';

export const LEAST_MEMORY = 32e6;
/** What the process needs in any case: code, the young heap, a tile, and buffers on their way out. */
const OVERHEAD = 28e6;
/** A thread's own Node, and its tile. */
const BYTES_A_THREAD = 50e6;
/** What a join holds for each edge that goes into it, with room for its garbage. */
const JOIN_BYTES_AN_EDGE = 400;

/** How a limit on memory is shared out. */
export interface Budget {
  readonly threads: number;
  /** The most edges that go into one join. */
  readonly mostEdges: number;
  readonly graphBytes: number;
  readonly labelBytes: number;
}

/** The memory beyond the overhead. */
export function spareMemory(maxMemory: number): number {
  if (maxMemory >= LEAST_MEMORY) return maxMemory - OVERHEAD;
  const message = `reading a maze from disk needs at least ${LEAST_MEMORY / 1e6} MB of memory`;
  throw new MazeError('too-large', message);
}

export function checkThreads(threads: number | undefined): number {
  checkArgument('threads', threads ?? 1, is.whole(1, 256));
  return threads ?? 1;
}

/** It takes as many of the threads as there is room for. */
export function budgetOf(spare: number, wanted: number): Budget {
  const threads = Math.max(1, Math.min(wanted, Math.floor(spare / BYTES_A_THREAD)));
  const left = Math.max(4e6, threads > 1 ? spare - threads * BYTES_A_THREAD : spare);
  return {
    threads,
    mostEdges: Math.min(2 ** 23, Math.max(2 ** 16, left / threads / JOIN_BYTES_AN_EDGE)),
    graphBytes: Math.min(2 ** 34, Math.max(8e6, left / 2)),
    labelBytes: Math.min(2 ** 28, Math.max(2e6, left / 8)),
  };
}

/** Frees the typed arrays of an object that has grown old, which V8 would keep until 64 MB of them had piled up. */
export function release(owner: { arrays(): readonly ArrayBufferView[] }): void {
  structuredClone(undefined, {
    transfer: owner.arrays().map(({ buffer }) => buffer as ArrayBuffer),
  });
}

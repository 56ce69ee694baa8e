import type { Setup } from './contender.js';

/** Times a set-up, and weighs what it keeps. */
export async function measureSetup<State>(
  setUp: () => State | Promise<State>,
): Promise<{ state: State; setup: Setup }> {
  const before = settledBytes();
  const began = performance.now();
  const state = await setUp();
  const ms = performance.now() - began;
  return { state, setup: { ms, bytes: Math.max(0, settledBytes() - before) } };
}

/** This thread's heap and buffers. */
export function bytesInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

export function settledBytes(): number {
  // The second collection waits for the first to free its buffers.
  globalThis.gc?.();
  globalThis.gc?.();
  return bytesInUse();
}

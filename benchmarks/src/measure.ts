/** One measurement of one contender, in milliseconds. */
export type Trial = () => number;

/** No collection is forced first: that makes V8 discard compiled code, and would time its warm-up. */
export function timed<Value>(work: () => Value): { ms: number; value: Value } {
  const began = performance.now();
  const value = work();
  return { ms: performance.now() - began, value };
}

/**
 * The median of each trial. They take turns, after a round to warm up,
 * so that a spell of noise on the machine falls on all of them alike.
 */
export function sideBySide(trials: readonly Trial[], rounds: number): number[] {
  for (const trial of trials) trial();
  const samples = Array.from({ length: rounds }, () => trials.map((trial) => trial()));
  return trials.map((_, index) => median(samples.map((round) => round[index])));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** The typed-array memory that a run holds when its last step is taken, before it makes its result. */
export function bytesHeldBy(begin: () => { advance(budget: number): number }): number {
  const before = settledBytes();
  const run = begin();
  run.advance(Infinity);
  const after = settledBytes();
  // Keeps the run alive until it has been weighed.
  run.advance(0);
  return after - before;
}

/** The typed-array memory in use once the garbage is gone. */
export function settledBytes(): number {
  // The second collection waits for the first to free its buffers.
  globalThis.gc?.();
  globalThis.gc?.();
  return process.memoryUsage().arrayBuffers;
}

// Statistics of samples that hold whole passes, so that sample i is of query i mod the number of queries.
import { group, max } from 'd3-array';
import type { TimedCase } from '../results/schema.js';
import { mean, median, quantile } from '../statistics.js';

const LENGTH_BINS = 12;

type Latency = Pick<
  TimedCase,
  'medianMs' | 'p95Ms' | 'p99Ms' | 'meanMs' | 'spreadMs' | 'samples' | 'latencyByLength'
>;

export function medianByQuery(samples: Float64Array, queries: number): number[] {
  const passes = samples.length / queries;
  return Array.from({ length: queries }, (_, query) =>
    median(new Float64Array(passes).map((_, pass) => samples[pass * queries + query])),
  );
}

/** `lengths` has the cost of each query's cheapest path. */
export function latencyOf(samples: Float64Array, lengths: readonly number[]): Latency {
  const medians = medianByQuery(samples, lengths.length);
  return {
    medianMs: median(samples),
    p95Ms: quantile(samples, 0.95),
    p99Ms: quantile(samples, 0.99),
    // From each query's own median, since a long query is not a noisy one.
    spreadMs: median(samples.map((ms, at) => Math.abs(ms - medians[at % medians.length]))),
    samples: samples.length,
    ...(lengths.length > 1 && {
      meanMs: mean(medians),
      latencyByLength: byLength(medians, lengths),
    }),
  };
}

/** Bins of equal width. A query with no path has no length, and is in none. */
function byLength(medians: number[], lengths: readonly number[]): Latency['latencyByLength'] {
  const queries = lengths
    .map((length, query) => ({ length, ms: medians[query] }))
    .filter(({ length }) => length < Infinity);
  const longest = max(queries, ({ length }) => length) || 1;
  const bins = group(queries, ({ length }) => Math.ceil((LENGTH_BINS * length) / longest) || 1);
  return [...bins.values()]
    .map((bin) => ({
      length: median(bin.map(({ length }) => length)),
      queries: bin.length,
      medianMs: median(bin.map(({ ms }) => ms)),
    }))
    .sort((a, b) => a.length - b.length);
}

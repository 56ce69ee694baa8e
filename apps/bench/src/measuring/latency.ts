// Statistics of passes, each of which has a time for every query.
import { group, max } from 'd3-array';
import type { TimedCase } from '../results/schema.js';
import { mean, median, medianByColumn, quantile } from '../statistics.js';

const LENGTH_BINS = 12;
/** With fewer samples, none lies past the percentile. */
export const LEAST_SAMPLES = { p95: 20, p99: 100 };

type Latency = Pick<
  TimedCase,
  'medianMs' | 'p95Ms' | 'p99Ms' | 'meanMs' | 'spreadMs' | 'samples' | 'latencyByLength'
>;

/** `lengths` has the cost of each query's cheapest path. */
export function latencyOf(
  passes: readonly number[][],
  lengths: readonly (number | null)[],
): Latency {
  const [samples, medians] = [passes.flat(), medianByColumn(passes)];
  return {
    medianMs: median(samples),
    p95Ms: samples.length >= LEAST_SAMPLES.p95 ? quantile(samples, 0.95) : undefined,
    p99Ms: samples.length >= LEAST_SAMPLES.p99 ? quantile(samples, 0.99) : undefined,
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
function byLength(
  medians: number[],
  lengths: readonly (number | null)[],
): Latency['latencyByLength'] {
  const queries = lengths.flatMap((length, query) =>
    length === null ? [] : { length, ms: medians[query] },
  );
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

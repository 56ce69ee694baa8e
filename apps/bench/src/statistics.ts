import * as d3 from 'd3-array';

export function quantile(values: Iterable<number>, share: number): number {
  return d3.quantile(values, share) ?? NaN;
}

export function median(values: Iterable<number>): number {
  return quantile(values, 0.5);
}

export function mean(values: Iterable<number>): number {
  return d3.mean(values) ?? NaN;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

export function medianByColumn(rows: readonly (readonly number[])[]): number[] {
  return rows[0].map((_, column) => median(rows.map((row) => row[column])));
}

/** Of passes: the time of a typical run of the average query. */
export function meanOfMedians(rows: readonly (readonly number[])[]): number {
  return mean(medianByColumn(rows));
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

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

/** The mean without the highest and lowest fifths, and its standard error by Tukey and McLaughlin. */
export function trimmedMean(values: readonly number[]): { mean: number; error: number } {
  const sorted = d3.sort(values);
  const cut = Math.floor(sorted.length / 5);
  const kept = sorted.slice(cut, sorted.length - cut);
  const winsorized = sorted.map((value) =>
    Math.min(Math.max(value, kept[0]), kept[kept.length - 1]),
  );
  const deviation = d3.deviation(winsorized) ?? NaN;
  return { mean: mean(kept), error: (deviation * Math.sqrt(sorted.length)) / kept.length };
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

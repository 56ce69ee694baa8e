export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function timeMs(job: () => unknown): number {
  const began = performance.now();
  job();
  return performance.now() - began;
}

/** The median of five runs. */
export function medianMs(job: () => unknown): number {
  return median(Array.from({ length: 5 }, () => timeMs(job)));
}

export function printRow(name: string, ratios: Record<string, number>): void {
  const all = { ...ratios, overall: geometricMean(Object.values(ratios)) };
  console.log(
    `${name}: ${Object.entries(all)
      .map(([key, ratio]) => `${key} ${ratio.toFixed(2)}×`)
      .join(', ')}`,
  );
}

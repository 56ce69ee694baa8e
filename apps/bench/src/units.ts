export function describeBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${Number((bytes / size).toPrecision(3))} ${unit}`;
}

/** Three significant digits, or all the whole ones. */
export function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function times(ratio: number): string {
  return `${figure(ratio)}×`;
}

/** A cost over the cheapest. One that is not 1 never shows as 1. */
export function costTimes(ratio: number): string {
  return `${ratio === 1 ? 1 : Math.max(ratio, 1.001).toFixed(ratio < 2 ? 3 : 2)}×`;
}

export const compact = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

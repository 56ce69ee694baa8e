import { isTimed } from '../results/schema.js';
import type { Report } from './merge.js';

const COLUMNS = [
  ...['solver', 'generator', 'file', 'rows', 'cols', 'seed', 'status', 'moves', 'visited'],
  ...['medianMs', 'spreadMs', 'samples', 'cellsPerSecond', 'nsPerVisited', 'memoryBytes'],
  ...['threads', 'searchesPerSecond', 'scaling', 'failure', 'error'],
  ...['cpu', 'cores', 'platform', 'node', 'commit'],
  // New columns go last, for readers that count them.
  ...['map', 'pairs', 'apart', 'maxWeight', 'diagonal', 'tiles', 'searcher', 'cost'],
  ...['distanceOnly', 'selfChecked', 'meanMs', 'p95Ms', 'p99Ms', 'setupMs', 'setupBytes'],
  ...['paysAfter', 'paysAgainst', 'speedup', 'speedupLow', 'speedupHigh', 'speedupWithSetup'],
];

export function csv({ results }: Report): string {
  const rows = results.map((result) => {
    const { cpu, cores, platform, node } = result.machine;
    const timed = isTimed(result) ? result : undefined;
    const [speedupLow, speedupHigh] = timed?.speedupInterval ?? [];
    const fields: Record<string, unknown> = {
      ...result,
      ...timed?.throughput,
      speedupLow,
      speedupHigh,
      cpu,
      cores,
      platform,
      node,
    };
    return COLUMNS.map((column) => field(fields[column]));
  });
  return [COLUMNS, ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}

function field(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return '';
  // A spreadsheet would run text that begins like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

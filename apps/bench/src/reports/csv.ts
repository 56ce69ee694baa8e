import { isTimed } from '../results.js';
import type { Report } from './merge.js';

const COLUMNS = [
  ...['solver', 'generator', 'file', 'rows', 'cols', 'seed', 'status', 'moves', 'visited'],
  ...['medianMs', 'spreadMs', 'samples', 'cellsPerSecond', 'nsPerVisited', 'memoryBytes'],
  ...['threads', 'searchesPerSecond', 'scaling', 'failure', 'error'],
  ...['cpu', 'cores', 'platform', 'node', 'commit'],
];

export function csv({ results }: Report): string {
  const rows = results.map((result) => {
    const { cpu, cores, platform, node } = result.machine;
    const throughput = isTimed(result) ? result.throughput : undefined;
    const fields: Record<string, unknown> = {
      ...result,
      ...throughput,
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
  if (typeof value !== 'string') return typeof value === 'number' ? String(value) : '';
  // A spreadsheet would run text that begins like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

import Papa from 'papaparse';
import { distinct } from '../statistics.js';
import { IDENTITY_FIELDS, isTimed } from '../results/schema.js';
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
  ...['density', 'terrain', 'unitSize', 'turnCost', 'wrap', 'blocked', 'edits', 'onDisk', 'engine'],
  ...['rounds', 'coldMs', 'cpuMs', 'meanCostRatio', 'worstCostRatio', 'walkedOnly'],
  ...['peakMemoryBytes', 'bytesRead', 'anyAngle', 'agents', 'improve'],
];

/** A line for each case. */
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
    return COLUMNS.map((column) => fields[column]);
  });
  return toCsv([COLUMNS, ...rows]);
}

/** A line for each sample. Pass 0 is the cold one. */
export function samplesCsv({ results }: Report): string {
  const timed = results.flatMap((row) => (isTimed(row) && row.raw ? { row, ...row.raw } : []));
  const ofQuery = distinct(timed.flatMap(({ queries }) => Object.keys(queries)));
  const head = [...IDENTITY_FIELDS, 'commit', 'round', 'pass', 'query', 'ms', 'cpuMs', ...ofQuery];
  const parts = timed.flatMap(({ row, queries, rounds }) => {
    const identity = [...IDENTITY_FIELDS.map((name) => row[name]), row.commit];
    const columns = ofQuery.map((name) => (name in queries ? queries[name] : []));
    return rounds.map(({ coldMs, ms, cpuMs }, round) =>
      toCsv(
        [coldMs, ...ms].flatMap((times, pass) =>
          times.map((time, query) => [
            ...identity,
            ...[round + 1, pass, query, time, cpuMs?.[pass - 1]?.[query]],
            ...columns.map((column) => column[query]),
          ]),
        ),
      ),
    );
  });
  return [toCsv([head]), ...parts].join('');
}

function toCsv(rows: unknown[][]): string {
  const text = Papa.unparse(rows, {
    // A spreadsheet would run text that begins like a formula, and some split at a semicolon or a tab.
    escapeFormulae: /^\s*[=+\-@]|^[\t\r]/,
    quotes: (value) => typeof value === 'string' && /[;\t]/.test(value),
  });
  return text && `${text}\r\n`;
}

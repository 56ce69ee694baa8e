import { describeBytes } from '../memory.js';
import { type CaseResult, isTimed, mazeName, type TimedCase } from '../results.js';

/** Plain text, for each kind of output to escape in its own way. */
export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns come before the figures. */
  readonly textColumns: number;
}

export const compact = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

export function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

const FIGURES: Record<string, (result: TimedCase) => string | number | undefined> = {
  moves: ({ moves, status }) => moves ?? status,
  visited: ({ visited }) => visited,
  'median ms': ({ medianMs }) => figure(medianMs),
  spread: ({ spreadMs, medianMs }) => `±${((100 * spreadMs) / medianMs).toFixed(1)}%`,
  samples: ({ samples }) => samples,
  'cells/s': ({ cellsPerSecond }) => compact.format(cellsPerSecond),
  'ns/visited': ({ nsPerVisited }) => (nsPerVisited === null ? undefined : figure(nsPerVisited)),
  memory: ({ memoryBytes }) => (memoryBytes === undefined ? undefined : describeBytes(memoryBytes)),
  threads: ({ throughput }) => throughput?.threads,
  'searches/s': ({ throughput }) => throughput && figure(throughput.searchesPerSecond),
  scaling: ({ throughput }) => throughput && `${throughput.scaling.toFixed(2)}×`,
};

/** Leaves out the columns that no result has. */
export function resultsTable(results: readonly CaseResult[]): Table {
  const timed = results.filter(isTimed);
  const columns = Object.entries(FIGURES).filter(
    ([name, read]) => name === 'moves' || timed.some((result) => read(result) !== undefined),
  );
  const rows = results.map((result) => [
    mazeName(result),
    `${result.rows}×${result.cols}`,
    String(result.seed ?? ''),
    result.solver,
    ...columns.map(([name, read]) => {
      if (isTimed(result)) return String(read(result) ?? '');
      return name === 'moves' ? `failed: ${result.failure}` : '';
    }),
  ]);
  const labels = ['maze', 'size', 'seed', 'solver'];
  return { head: [...labels, ...columns.map(([name]) => name)], rows, textColumns: labels.length };
}

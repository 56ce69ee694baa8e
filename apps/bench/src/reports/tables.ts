import { group } from 'd3-array';
import { contenderLabel, labeller, rulesName, shortMazeNamer, sizeName } from '../results/names.js';
import { type CaseResult, isTimed, type Overall, type TimedCase } from '../results/schema.js';
import { summarize } from '../results/speedup.js';
import { compact, describeBytes, figure, times } from '../units.js';

/** Plain text, for each kind of output to escape in its own way. */
export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns come before the figures. */
  readonly textColumns: number;
}

const LABELS: Record<string, (result: CaseResult) => string> = {
  size: sizeName,
  seed: ({ seed }) => String(seed ?? ''),
  workload: rulesName,
  solver: contenderLabel,
};

const FIGURES: Record<string, (result: TimedCase) => string | number | undefined> = {
  moves: ({ moves, status }) => moves ?? status,
  visited: ({ visited }) => visited || undefined,
  'median ms': ({ medianMs }) => figure(medianMs),
  'mean ms': ({ meanMs }) => ifKnown(meanMs, figure),
  'p95 ms': ({ p95Ms }) => ifKnown(p95Ms, figure),
  'p99 ms': ({ p99Ms }) => ifKnown(p99Ms, figure),
  spread: ({ spreadMs, medianMs }) => `±${((100 * spreadMs) / medianMs).toFixed(1)}%`,
  samples: ({ samples }) => samples,
  // The whole grid says little of a query between random ends.
  'cells/s': ({ cellsPerSecond, pairs }) => (pairs ? undefined : compact.format(cellsPerSecond)),
  'ns/visited': ({ nsPerVisited }) => ifKnown(nsPerVisited, figure),
  memory: ({ memoryBytes }) => ifKnown(memoryBytes, describeBytes),
  'set-up ms': ({ setupMs }) => ifKnown(setupMs, figure),
  'set-up memory': ({ setupBytes }) => ifKnown(setupBytes, describeBytes),
  'pays after': describePayback,
  threads: ({ throughput }) => throughput?.threads,
  'searches/s': ({ throughput }) => throughput && figure(throughput.searchesPerSecond),
  scaling: ({ throughput }) => throughput && `${throughput.scaling.toFixed(2)}×`,
  speedup: describeSpeedup,
};

/** Leaves out the columns that no result has. */
export function resultsTable(results: readonly CaseResult[]): Table {
  const timed = results.filter(isTimed);
  const labels = Object.entries({ maze: shortMazeNamer(results), ...LABELS }).filter(
    ([name, read]) => name !== 'workload' || results.some(read),
  );
  const figures = Object.entries(FIGURES).filter(
    ([name, read]) => name === 'moves' || timed.some((result) => read(result) !== undefined),
  );
  const rows = results.map((result) => [
    ...labels.map(([, read]) => read(result)),
    ...figures.map(([name, read]) => {
      if (isTimed(result)) return String(read(result) ?? '');
      return name === 'moves' ? `failed: ${result.failure}` : '';
    }),
  ]);
  return { head: [...labels, ...figures].map(([name]) => name), rows, textColumns: labels.length };
}

/** A column for each contender, a row for each maze over its seeds, and the geometric means. */
export function speedupTable({
  results,
  baseline,
}: {
  results: readonly CaseResult[];
  baseline: string | undefined;
}): Table | undefined {
  const summary = summarize(results);
  const others = summary.filter(({ solver }) => solver !== baseline);
  if (others.length === 0) return undefined;
  const line = (
    label: string,
    of: Overall[],
    show: (it: Overall) => string | undefined,
  ): string[] => [
    label,
    ...others.map(
      ({ solver }) =>
        ifKnown(
          of.find((it) => it.solver === solver),
          show,
        ) ?? '',
    ),
  ];
  const rows = [...group(results, labeller(results))].map(([maze, own]) =>
    line(maze, summarize(own), ({ speedup }) => times(speedup)),
  );
  rows.push(line('geometric mean', summary, describeSpeedup));
  if (summary[0].speedupWithSetup !== undefined)
    rows.push(
      line('with set-up, for one query', summary, (it) => ifKnown(it.speedupWithSetup, times)),
    );
  // Means over different cases do not compare, so show where some are missing.
  if (summary.some(({ cases }) => cases !== summary[0].cases))
    rows.push(line('cases', summary, ({ cases }) => String(cases)));
  const names = others.map(({ solver }) =>
    contenderLabel(results.find((row) => row.solver === solver && isTimed(row)) ?? { solver }),
  );
  return { head: [`speedup over ${String(baseline)}`, ...names], rows, textColumns: 1 };
}

function describeSpeedup(row: Pick<TimedCase, 'speedup' | 'speedupInterval'>): string | undefined {
  const [low, high] = row.speedupInterval ?? [1, 1];
  const interval = low < high ? ` (${figure(low)}–${figure(high)})` : '';
  return ifKnown(row.speedup, (speedup) => times(speedup) + interval);
}

function describePayback({ paysAfter, paysAgainst }: TimedCase): string | undefined {
  const when = paysAfter ? `${paysAfter} ${paysAfter === 1 ? 'query' : 'queries'}` : 'never';
  return ifKnown(paysAgainst, (rival) => `${when}, against ${rival}`);
}

function ifKnown<Value>(
  value: Value | null | undefined,
  show: (value: Value) => string | undefined,
): string | undefined {
  return value === undefined || value === null ? undefined : show(value);
}

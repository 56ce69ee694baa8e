import { group, max } from 'd3-array';
import { LEAST_SAMPLES } from '../measuring/latency.js';
import {
  caseName,
  contenderLabel,
  labeller,
  rulesName,
  shortMazeNamer,
  sizeName,
} from '../results/names.js';
import { type CaseResult, isTimed, type Overall, type TimedCase } from '../results/schema.js';
import { summarize } from '../results/speedup.js';
import { compact, costTimes, describeBytes, figure, times } from '../units.js';
import type { Report } from './merge.js';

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

type Figures = Record<string, (result: TimedCase) => string | number | undefined>;

const TIMES: Figures = {
  'median ms': ({ medianMs }) => figure(medianMs),
  'mean ms': ({ meanMs }) => ifKnown(meanMs, figure),
  'cold ms': ({ coldMs }) => ifKnown(coldMs, figure),
  'CPU ms': ({ cpuMs }) => ifKnown(cpuMs, figure),
  'p95 ms': ({ p95Ms, samples }) =>
    samples < LEAST_SAMPLES.p95 ? undefined : ifKnown(p95Ms, figure),
  'p99 ms': ({ p99Ms, samples }) =>
    samples < LEAST_SAMPLES.p99 ? undefined : ifKnown(p99Ms, figure),
  spread: ({ spreadMs, medianMs }) => `±${((100 * spreadMs) / medianMs).toFixed(1)}%`,
  samples: ({ samples }) => samples,
  speedup: describeSpeedup,
};

const WORK: Figures = {
  engine: ({ engine }) => engine,
  moves: ({ moves, status }) => moves ?? status,
  'cost over the cheapest': describeCost,
  visited: ({ visited }) => visited || undefined,
  'ns/visited': ({ nsPerVisited }) => ifKnown(nsPerVisited, figure),
  // The whole grid says little of a query between random ends.
  'cells/s': ({ cellsPerSecond, pairs, onDisk }) =>
    pairs && !onDisk ? undefined : compact.format(cellsPerSecond),
  memory: ({ memoryBytes }) => ifKnown(memoryBytes, describeBytes),
  'peak memory': ({ peakMemoryBytes }) => ifKnown(peakMemoryBytes, describeBytes),
  read: ({ bytesRead }) => ifKnown(bytesRead, describeBytes),
};

const SET_UP: Figures = {
  'set-up ms': ({ setupMs }) => ifKnown(setupMs, figure),
  'set-up memory': ({ setupBytes }) => ifKnown(setupBytes, describeBytes),
  'pays after': describePayback,
  threads: ({ throughput }) => throughput?.threads,
  'searches/s': ({ throughput }) => throughput && figure(throughput.searchesPerSecond),
  scaling: ({ throughput }) => throughput && `${throughput.scaling.toFixed(2)}×`,
};

/** Several, since one would be wider than a screen. Each leaves out the columns and rows that are empty. */
export function resultsTables(results: readonly CaseResult[]): Table[] {
  const timed = results.filter(isTimed);
  const labels = Object.entries({ maze: shortMazeNamer(results), ...LABELS }).filter(
    ([name, read]) => name !== 'workload' || results.some(read),
  );
  return [WORK, SET_UP, TIMES].flatMap((all) => {
    const figures = Object.entries(all).filter(
      ([name, read]) => name === 'moves' || timed.some((result) => read(result) !== undefined),
    );
    const rows = results.flatMap((result) => {
      const cells = figures.map(([name, read]) => {
        if (isTimed(result)) return String(read(result) ?? '');
        return name === 'moves' ? `failed: ${result.failure}` : '';
      });
      return cells.some(Boolean) ? [[...labels.map(([, read]) => read(result)), ...cells]] : [];
    });
    const head = [...labels, ...figures].map(([name]) => name);
    return rows.length > 0 ? { head, rows, textColumns: labels.length } : [];
  });
}

export function describeAbsent({ absent }: Report): string[] {
  return absent.map((it) => `${caseName(it)} ${it.reason}`);
}

/** A column for each contender, a row for each maze over its seeds, and the geometric means. */
export function speedupTable({
  results,
  baseline,
  absent = [],
}: {
  results: readonly CaseResult[];
  baseline: string | undefined;
  absent?: Report['absent'];
}): Table | undefined {
  const summary = summarize(results);
  const others = summary.map(({ solver }) => solver).filter((it) => it !== baseline);
  if (others.length === 0) return undefined;
  const overall = (label: string, show: (it: Overall) => string | undefined): string[] => [
    label,
    ...summary.flatMap((it) => (it.solver === baseline ? [] : (show(it) ?? ''))),
  ];
  const labelOf = labeller([...results, ...absent]);
  const absentByMaze = group(absent, labelOf);
  const rows = [...group(results, labelOf)].map(([maze, own]) => {
    const whyNot = (solver?: string): string | undefined =>
      absentByMaze
        .get(maze)
        ?.find((it) => it.solver === solver)
        ?.reason.split(/[:,]/)[0];
    const means = summarize(own);
    const cellOf = (solver: string): string =>
      ifKnown(
        means.find((it) => it.solver === solver),
        describeSpeedup,
      ) ??
      whyNot(solver) ??
      (whyNot(baseline) ? `baseline ${whyNot(baseline)}` : 'not run');
    return [maze, ...others.map(cellOf)];
  });
  rows.push(overall('geometric mean', describeSpeedup));
  if (summary[0].speedupWithSetup !== undefined)
    rows.push(overall('with set-up, for one query', (it) => ifKnown(it.speedupWithSetup, times)));
  // A longer path is another job, so its speedup does not stand alone.
  const timed = results.filter(isTimed);
  if (timed.some(({ worstCostRatio = 1 }) => worstCostRatio > 1)) {
    const worstOf = ({ solver }: Overall): number | undefined =>
      max(timed, (it) => (it.solver === solver ? it.worstCostRatio : undefined));
    rows.push(overall('worst cost over the cheapest', (it) => ifKnown(worstOf(it), costTimes)));
  }
  // Means over different cases do not compare, so show where some are missing.
  if (summary.some(({ cases }) => cases !== summary[0].cases))
    rows.push(overall('cases', ({ cases }) => String(cases)));
  const names = others.map((solver) =>
    contenderLabel(timed.find((row) => row.solver === solver) ?? { solver }),
  );
  return { head: [`speedup over ${String(baseline)}`, ...names], rows, textColumns: 1 };
}

function describeCost({
  meanCostRatio,
  worstCostRatio = 1,
}: Pick<TimedCase, 'meanCostRatio' | 'worstCostRatio'>): string | undefined {
  const worst = worstCostRatio > 1 ? `, at worst ${costTimes(worstCostRatio)}` : '';
  return ifKnown(meanCostRatio, (ratio) => costTimes(ratio) + worst);
}

function describeSpeedup(
  row: Pick<TimedCase, 'speedup' | 'speedupInterval' | 'meanCostRatio'>,
): string | undefined {
  const [low, high] = row.speedupInterval ?? [1, 1];
  const interval = low < high ? ` (${figure(low)}–${figure(high)})` : '';
  const { meanCostRatio = 1 } = row;
  const cost = meanCostRatio > 1 ? ` at ${costTimes(meanCostRatio)} the cost` : '';
  return ifKnown(row.speedup, (speedup) => times(speedup) + interval + cost);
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

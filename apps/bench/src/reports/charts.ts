import { group } from 'd3-array';
import { contenderLabel, labeller, rulesName, sizeName } from '../results/names.js';
import type { TimedCase } from '../results/schema.js';
import { isComparable } from '../results/speedup.js';
import { queryMs } from '../results/verdict.js';
import { distinct, geometricMean, median } from '../statistics.js';
import { type Axis, drawLines, drawRows, type Series } from './drawing.js';
import type { Report } from './merge.js';

export interface Chart {
  readonly title: string;
  readonly svg: string;
  readonly solvers: readonly string[];
}

type Cases = readonly TimedCase[];
type Names = readonly string[];

const TIME: Axis = { name: 'ms a query', scale: 'log' };
const LENGTH_BINS = 12;

/** The one picture that sums a report up: speedups if it has them, and otherwise times. */
export function overviewChart({ results, baseline = '' }: Report): string {
  const timed = results.filter(isComparable);
  const solvers = distinct(timed.map(contenderLabel));
  const compared = overBaseline(timed, baseline);
  const shared = [sizeName, rulesName].map((name) => distinct(timed.map(name)));
  const title = shared.flatMap((names) => (names.length === 1 && names[0] ? names : [])).join(', ');
  return compared.length > 0
    ? byMaze(compared, solvers, speedupOf, speedupAxis(baseline), title).svg
    : byMaze(timed, solvers, queryMs, TIME, title).svg;
}

export function speedupCharts(results: Cases, solvers: Names, baseline: string): Chart[] {
  return byKind(overBaseline(results, baseline), (cases) =>
    byMaze(cases, solvers, speedupOf, speedupAxis(baseline)),
  );
}

/** For the generated mazes that are searched from end to end. */
export function throughputCharts(results: Cases, solvers: Names): Chart[] {
  const axis: Axis = { name: 'cells a second', scale: 'value' };
  return byKind(results.filter(isEndToEnd), (cases) =>
    byMaze(cases, solvers, ({ cellsPerSecond }) => cellsPerSecond, axis),
  );
}

/** For the rest. Files differ too much in size to share a plain axis. */
export function timeCharts(results: Cases, solvers: Names): Chart[] {
  const others = results.filter((row) => !isEndToEnd(row));
  return byKind(others, (cases) => byMaze(cases, solvers, queryMs, TIME));
}

export function latencyCharts(results: Cases, solvers: Names): Chart[] {
  const binned = results.filter(({ latencyByLength = [] }) => latencyByLength.length > 1);
  return [...group(binned, labeller(binned))].map(([title, cases]) => {
    const binsOf = (own: Cases): NonNullable<TimedCase['latencyByLength']> =>
      own.flatMap(({ latencyByLength = [] }) => latencyByLength);
    const longest = Math.max(...binsOf(cases).map(({ length }) => length));
    const series = bySolver(cases, solvers, (own) => {
      // Each seed has bins of its own, which are joined here.
      const joined = group(binsOf(own), ({ length }) =>
        Math.ceil((2 * LENGTH_BINS * length) / longest),
      );
      return [...joined.values()].map((bins): [number, number] => [
        median(bins.map(({ length }) => length)),
        median(bins.map(({ medianMs }) => medianMs)),
      ]);
    });
    const svg = drawLines(series, { name: 'path length', scale: 'value' }, TIME);
    return { title, svg, solvers: series.map(({ name }) => name) };
  });
}

/** A chart for each family that was run at several sizes. */
export function scalingCharts(results: Cases, solvers: Names): Chart[] {
  const generated = results.filter(({ file }) => file === undefined);
  const families = group(generated, (row) =>
    [row.generator, rulesName(row) || []].flat().join(', '),
  );
  return [...families].flatMap(([title, cases]) => {
    if (distinct(cases.map(sizeName)).length < 2) return [];
    const series = bySolver(cases, solvers, (own) =>
      [...group(own, ({ rows, cols }) => rows * cols)].map(([cells, seeds]): [number, number] => [
        cells,
        geometricMean(seeds.map(queryMs)),
      ]),
    );
    const svg = drawLines(series, { name: 'cells', scale: 'log' }, TIME);
    return { title, svg, solvers: series.map(({ name }) => name) };
  });
}

function isEndToEnd({ file, pairs }: TimedCase): boolean {
  return file === undefined && pairs === undefined;
}

function overBaseline(results: Cases, baseline: string): Cases {
  return results.filter(({ solver, speedup }) => speedup !== undefined && solver !== baseline);
}

function speedupOf({ speedup = 1 }: TimedCase): number {
  return speedup;
}

function speedupAxis(baseline: string): Axis {
  return { name: `times as fast as ${baseline}`, scale: 'log', unit: '×' };
}

/** A chart for each size and set of rules, and one for all the files. */
function byKind(results: Cases, draw: (cases: Cases) => Omit<Chart, 'title'>): Chart[] {
  const kinds = group(results, (row) =>
    row.file === undefined ? [sizeName(row), rulesName(row) || []].flat().join(', ') : 'Files',
  );
  return [...kinds].map(([title, cases]) => ({ title, ...draw(cases) }));
}

function byMaze(
  cases: Cases,
  solvers: Names,
  read: (row: TimedCase) => number,
  axis: Axis,
  title?: string,
): Omit<Chart, 'title'> {
  const labelOf = labeller(cases);
  const mazes = distinct(cases.map(labelOf));
  const series = bySolver(cases, solvers, (own) => {
    const seeds = group(own, labelOf);
    return mazes.map((maze) => geometricMean(seeds.get(maze)?.map(read) ?? []) || undefined);
  });
  return { svg: drawRows(mazes, series, axis, title), solvers: series.map(({ name }) => name) };
}

function bySolver<Point>(
  cases: Cases,
  solvers: Names,
  pointsOf: (own: Cases) => Point[],
): Series<Point>[] {
  const groups = group(cases, contenderLabel);
  return solvers.flatMap((name, index) => {
    const own = groups.get(name);
    return own ? { name, index, points: pointsOf(own) } : [];
  });
}

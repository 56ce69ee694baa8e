import { group, range, sort } from 'd3-array';
import { queryMs } from '../results/change.js';
import { contenderLabel, labeller, mazeName, rulesName, sizeName } from '../results/names.js';
import type { TimedCase, WorkloadIdentity } from '../results/schema.js';
import { isComparable, summarize } from '../results/speedup.js';
import { distinct, geometricMean, median } from '../statistics.js';
import { costTimes } from '../units.js';
import { type Axis, drawPoints, drawRows, type Mark, type Series } from './drawing.js';
import type { Report } from './merge.js';

export interface Chart {
  readonly title: string;
  readonly svg: string;
  readonly solvers: readonly string[];
}

type Cases = readonly TimedCase[];
type Point = [x: number, y: number];

const TIME: Axis = { name: 'ms a query', scale: 'log' };
const LENGTH_BINS = 12;
const DISTRIBUTION_STEPS = 200;

/** Chooses what each chart of a report shows. */
export class Charts {
  /** Each has the same look in every chart. */
  readonly solvers: readonly string[];
  readonly #timed: Cases;
  readonly #compared: Cases;
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
    this.#timed = report.results.filter(isComparable);
    this.#compared = this.#timed.filter(
      (it) => it.speedup !== undefined && it.solver !== report.baseline,
    );
    this.solvers = distinct(this.#timed.map(contenderLabel));
  }

  /** The one picture that sums a report up: speedups if it has them, and otherwise times. */
  overview(): string {
    const shared = [sizeName, rulesName].map((name) => distinct(this.#timed.map(name)));
    const title = shared.flatMap((it) => (it.length === 1 && it[0] ? it : [])).join(', ');
    return this.#compared.length > 0
      ? this.#byMaze(this.#compared, speedupMark, this.#speedupAxis(), title).svg
      : this.#byMaze(this.#timed, meanOf(queryMs), TIME, title).svg;
  }

  speedups(): Chart[] {
    return this.#byKind(this.#compared, speedupMark, this.#speedupAxis());
  }

  /** For the generated mazes that are searched from end to end. */
  throughput(): Chart[] {
    const axis: Axis = { name: 'cells a second', scale: 'value' };
    return this.#byKind(
      this.#timed.filter(isEndToEnd),
      meanOf((it) => it.cellsPerSecond),
      axis,
    );
  }

  /** For the rest. Files differ too much in size to share a plain axis. */
  times(): Chart[] {
    return this.#byKind(
      this.#timed.filter((row) => !isEndToEnd(row)),
      meanOf(queryMs),
      TIME,
    );
  }

  /** The empirical distribution function of the raw samples. */
  distributions(): Chart[] {
    const axes = [
      TIME,
      { name: 'share of samples', scale: 'value', unit: '%', most: 100 },
    ] as const;
    return this.#byWorkload(
      this.#timed.filter(({ raw }) => raw),
      axes,
      'steps',
      (own) => {
        const samples = sort(
          own.flatMap(({ raw }) => raw?.rounds.flatMap(({ ms }) => ms.flat()) ?? []),
        );
        const steps = Math.min(DISTRIBUTION_STEPS, samples.length);
        return range(steps + 1).map((step): Point => {
          const within = Math.round((step * samples.length) / steps);
          return [samples[Math.max(0, within - 1)], (100 * within) / samples.length];
        });
      },
    );
  }

  latencyByLength(): Chart[] {
    const binned = this.#timed.filter(({ latencyByLength = [] }) => latencyByLength.length > 1);
    const axes = [{ name: 'path length', scale: 'value' }, TIME] as const;
    return this.#byWorkload(binned, axes, 'lines', (own) => {
      const bins = own.flatMap(({ latencyByLength = [] }) => latencyByLength);
      const longest = Math.max(...bins.map(({ length }) => length));
      // Each seed has bins of its own, which are joined here.
      const joined = group(bins, ({ length }) => Math.ceil((2 * LENGTH_BINS * length) / longest));
      return [...joined.values()].map((it): Point => [
        median(it.map(({ length }) => length)),
        median(it.map(({ medianMs }) => medianMs)),
      ]);
    });
  }

  /** For the workloads on which some path was not a cheapest one. */
  suboptimality(): Chart[] {
    const rated = this.#timed.filter(({ meanCostRatio }) => meanCostRatio !== undefined);
    const cases = [...group(rated, labeller(rated)).values()]
      .filter((own) => own.some(({ worstCostRatio = 1 }) => worstCostRatio > 1))
      .flat();
    const axis: Axis = { name: 'mean cost over the cheapest', scale: 'value', unit: '×', least: 1 };
    return this.#byWorkload(cases, [axis, TIME], 'dots', (own) =>
      own.map((row): Point => [row.meanCostRatio ?? 1, queryMs(row)]),
    );
  }

  /** A chart for each family that was run at several sizes. */
  scaling(): Chart[] {
    const generated = this.#timed.filter(({ file }) => file === undefined);
    const familyOf = (row: TimedCase): string =>
      [mazeName(row), rulesName(row) || []].flat().join(', ');
    const cellsOf = ({ rows, cols }: TimedCase): number => rows * cols;
    const cases = [...group(generated, familyOf).values()]
      .filter((own) => distinct(own.map(cellsOf)).length > 1)
      .flat();
    const pointsOf = (own: Cases): Point[] =>
      [...group(own, cellsOf)].map(([cells, seeds]) => [cells, geometricMean(seeds.map(queryMs))]);
    return this.#byWorkload(
      cases,
      [{ name: 'cells', scale: 'log' }, TIME],
      'lines',
      pointsOf,
      familyOf,
    );
  }

  #speedupAxis(): Axis {
    return { name: `times as fast as ${this.#report.baseline}`, scale: 'log', unit: '×' };
  }

  #byWorkload(
    results: Cases,
    [x, y]: readonly [Axis, Axis],
    style: Parameters<typeof drawPoints>[3],
    pointsOf: (own: Cases) => Point[],
    titleOf: (row: TimedCase) => string = labeller(this.#timed),
  ): Chart[] {
    return [...group(results, titleOf)].map(([title, cases]) => {
      const series = this.#bySolver(cases, pointsOf);
      return {
        title,
        svg: drawPoints(series, x, y, style),
        solvers: series.map(({ name }) => name),
      };
    });
  }

  #byKind(results: Cases, markOf: (seeds: Cases) => Mark, axis: Axis): Chart[] {
    return [...group(results, kindOf)].map(([title, cases]) => ({
      title,
      ...this.#byMaze(cases, markOf, axis),
    }));
  }

  #byMaze(
    cases: Cases,
    markOf: (seeds: Cases) => Mark,
    axis: Axis,
    title?: string,
  ): Omit<Chart, 'title'> {
    const { absent, baseline } = this.#report;
    const kinds = new Set(cases.map(kindOf));
    const others = absent.filter((it) => kinds.has(kindOf(it)));
    const labelOf = labeller([...cases, ...others]);
    const mazes = distinct(cases.map(labelOf));
    const series = this.#bySolver(cases, (own) => {
      const seeds = group(own, labelOf);
      return mazes.map((maze): Mark => {
        const found = seeds.get(maze);
        if (found) return markOf(found);
        const cause = [own[0].solver, baseline]
          .flatMap((solver) => others.filter((it) => it.solver === solver && labelOf(it) === maze))
          .at(0);
        return { note: cause ? `${cause.solver} ${cause.reason}` : 'not run' };
      });
    });
    return { svg: drawRows(mazes, series, axis, title), solvers: series.map(({ name }) => name) };
  }

  #bySolver<Item>(cases: Cases, pointsOf: (own: Cases) => Item[]): Series<Item>[] {
    const groups = group(cases, contenderLabel);
    return this.solvers.flatMap((name, index) => {
      const own = groups.get(name);
      return own ? { name, index, points: pointsOf(own) } : [];
    });
  }
}

/** Each size and set of rules has a chart, and all the files share one. */
function kindOf(row: WorkloadIdentity): string {
  return row.file === undefined ? [sizeName(row), rulesName(row) || []].flat().join(', ') : 'Files';
}

function isEndToEnd({ file, pairs }: TimedCase): boolean {
  return file === undefined && pairs === undefined;
}

function meanOf(read: (row: TimedCase) => number): (seeds: Cases) => Mark {
  return (seeds) => ({ value: geometricMean(seeds.map(read)) });
}

function speedupMark(seeds: Cases): Mark {
  const [{ speedup, speedupInterval, meanCostRatio: cost = 1 }] = summarize(seeds);
  return {
    value: speedup,
    interval: speedupInterval,
    note: cost > 1 ? `at ${costTimes(cost)} cost` : undefined,
  };
}

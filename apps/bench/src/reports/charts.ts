import { type EChartsOption, init } from 'echarts';
import { distinct, groupBy } from '../lists.js';
import { mazeName, type TimedCase } from '../results.js';
import { median } from '../statistics.js';
import { compact } from './tables.js';

/** Okabe and Ito's colours first, which colour-blind readers can tell apart, then Paul Tol's. */
const COLORS = [
  ...['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#333333', '#f0e442'],
  ...['#332288', '#999933', '#882255', '#44aa99', '#999999', '#aa4499'],
];
const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond'];

export interface Chart {
  readonly title: string;
  readonly svg: string;
}

export function colorOf(solverIndex: number): string {
  return COLORS[solverIndex % COLORS.length];
}

/** Bars by family and solver: a chart for each size, and one for all the files. */
export function throughputCharts(
  results: readonly TimedCase[],
  solvers: readonly string[],
): Chart[] {
  const sizes = groupBy(results, ({ file, rows, cols }) => (file ? 'Files' : `${rows}×${cols}`));
  return [...sizes].map(([title, cases]) => {
    const mazes = distinct(cases.map(mazeName));
    const series = bySolver(cases, solvers).map(({ color, own }) => ({
      type: 'bar' as const,
      color,
      barGap: '15%',
      label: {
        show: true,
        position: 'right' as const,
        formatter: ({ value }: { value: unknown }) => compact.format(Number(value)),
      },
      data: mazes.map((maze) => {
        const rates = own.filter((it) => mazeName(it) === maze).map((it) => it.cellsPerSecond);
        return rates.length > 0 ? median(rates) : '-';
      }),
    }));
    const svg = draw(70 + mazes.length * (14 + 17 * series.length), {
      xAxis: axis('value', 'cells a second', (rate) => compact.format(rate)),
      yAxis: {
        type: 'category',
        data: mazes,
        inverse: true,
        axisLabel: { width: 120, overflow: 'truncate' },
      },
      series,
    });
    return { title, svg };
  });
}

/** Time against size on log axes: a chart for each family. */
export function scalingCharts(results: readonly TimedCase[], solvers: readonly string[]): Chart[] {
  return [...groupBy(results, ({ generator }) => generator)].map(([title, cases]) => {
    const series = bySolver(cases, solvers).map(({ color, symbol, own }) => ({
      type: 'line' as const,
      color,
      symbol,
      symbolSize: 8,
      data: [...groupBy(own, ({ rows, cols }) => rows * cols)].map(([cells, seeds]) => [
        cells,
        median(seeds.map(({ medianMs }) => medianMs)),
      ]),
    }));
    const svg = draw(320, {
      xAxis: axis('log', 'cells', (cells) => compact.format(cells)),
      yAxis: { ...axis('log', 'ms a search', (ms) => compact.format(ms)), nameGap: 42 },
      series,
    });
    return { title, svg };
  });
}

/** A solver looks the same in every chart. */
function bySolver(
  cases: readonly TimedCase[],
  solvers: readonly string[],
): { color: string; symbol: string; own: TimedCase[] }[] {
  return solvers
    .map((solver, index) => ({
      color: colorOf(index),
      symbol: SYMBOLS[index % SYMBOLS.length],
      own: cases.filter((result) => result.solver === solver),
    }))
    .filter(({ own }) => own.length > 0);
}

function axis(type: 'value' | 'log', name: string, formatter: (value: number) => string): object {
  return { type, name, nameLocation: 'middle', nameGap: 28, axisLabel: { formatter } };
}

function draw(height: number, option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 520, height });
  const grid = { left: 96, right: 48, top: 12, bottom: 12 };
  chart.setOption({ animation: false, textStyle: { fontFamily: 'sans-serif' }, grid, ...option });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}

// The two kinds of chart, as SVG. What they show is chosen in charts.ts.
import { extent, max } from 'd3-array';
import { type EChartsOption, init } from 'echarts';
import { compact } from '../units.js';

/** Okabe and Ito's colours first, which colour-blind readers can tell apart, then Paul Tol's. */
const COLORS = [
  ...['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#333333', '#f0e442'],
  ...['#332288', '#999933', '#882255', '#44aa99', '#999999', '#aa4499'],
];
const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond'];
const WIDTH = 520;
const WIDTH_ALONE = 720;
const LONGEST_LABEL = 60;
/** No font can be measured here, so labels are given room for a wide one. */
const CHARACTER_WIDTH = 7.5;
const LABEL_WIDTH = 185;

export interface Series<Point> {
  readonly name: string;
  /** A contender has the same in every chart, and so the same look. */
  readonly index: number;
  readonly points: readonly Point[];
}

export interface Axis {
  readonly name: string;
  readonly scale: 'value' | 'log';
  readonly unit?: string;
}

export function colorOf(index: number): string {
  return COLORS[index % COLORS.length];
}

/**
 * A group of bars for each label. On a logarithmic axis a bar would have no true start, so there
 * they are dots. With a title the picture stands alone, and has its own legend.
 */
export function drawRows(
  labels: readonly string[],
  series: readonly Series<number | undefined>[],
  axis: Axis,
  title?: string,
): string {
  const isLog = axis.scale === 'log';
  const values = series.flatMap(({ points }) => points.flatMap((value) => value ?? []));
  const top = title === undefined ? 12 : 48 + 22 * Math.ceil(series.length / 3);
  const step = 16;
  const rows = series.map(({ name, index, points }, position) => ({
    name,
    color: colorOf(index),
    data: points.map((value) => value ?? '-'),
    label: {
      show: true,
      position: 'right' as const,
      formatter: ({ value }: { value: unknown }) => format(axis, Number(value)),
    },
    ...(isLog
      ? {
          type: 'scatter' as const,
          symbol: SYMBOLS[index % SYMBOLS.length],
          symbolOffset: [0, step * (position - (series.length - 1) / 2)],
          itemStyle: { opacity: 1 },
        }
      : { type: 'bar' as const, barGap: '15%' }),
  }));
  const longest = max(labels, ({ length }) => length) ?? 0;
  const height = top + 58 + labels.length * (18 + step * series.length);
  return draw(title === undefined ? WIDTH : WIDTH_ALONE, height, {
    grid: {
      left: 16 + Math.min(1.15 * LABEL_WIDTH, CHARACTER_WIDTH * longest),
      right: 56,
      top,
      bottom: 12,
    },
    xAxis: axisOption(axis, values),
    yAxis: {
      type: 'category',
      data: [...labels],
      inverse: true,
      axisLine: { onZero: false },
      splitArea: { show: isLog, interval: 0 },
      axisLabel: { interval: 0, width: LABEL_WIDTH, overflow: 'break', formatter: keepEnd },
    },
    series: rows,
    ...(title !== undefined && {
      backgroundColor: '#fff',
      title: { text: title, left: 8, top: 8, textStyle: { fontSize: 14 } },
      legend: { top: 36, left: 8, itemWidth: 14, itemGap: 16 },
    }),
  });
}

export function drawLines(series: readonly Series<[number, number]>[], x: Axis, y: Axis): string {
  const points = series.flatMap((it) => it.points);
  return draw(WIDTH, 320, {
    grid: { left: 64, right: 24, top: 12, bottom: 12 },
    xAxis: axisOption(
      x,
      points.map((point) => point[0]),
    ),
    yAxis: {
      ...axisOption(
        y,
        points.map((point) => point[1]),
      ),
      nameGap: 48,
    },
    series: series.map(({ index, points }) => ({
      type: 'line',
      color: colorOf(index),
      symbol: SYMBOLS[index % SYMBOLS.length],
      symbolSize: 8,
      data: [...points].sort(([a], [b]) => a - b),
    })),
  });
}

/** Paths differ at their ends. */
function keepEnd(label: string): string {
  return label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label;
}

function format({ unit = '' }: Axis, value: number): string {
  return compact.format(value) + unit;
}

function axisOption(axis: Axis, values: readonly number[]): object {
  const [least = 1, most = 1] = extent(values).map((value) => Math.log10(value ?? 1));
  return {
    type: axis.scale,
    name: axis.name,
    nameLocation: 'middle',
    nameGap: 28,
    axisLine: { onZero: false },
    axisLabel: { formatter: (value: number) => format(axis, value), hideOverlap: true },
    ...(axis.scale === 'log' && {
      min: 10 ** Math.floor(least),
      max: 10 ** (Math.floor(most) + 1),
      minorSplitLine: { show: true },
    }),
  };
}

function draw(width: number, height: number, option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  chart.setOption({ animation: false, textStyle: { fontFamily: 'sans-serif' }, ...option });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}

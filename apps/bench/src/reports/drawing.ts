// The two kinds of chart, as SVG. What they show is chosen in charts.ts.
import { extent, max } from 'd3-array';
import { type CustomSeriesOption, type EChartsOption, init } from 'echarts';
import type { Interval } from '../results/interval.js';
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
const ROW_STEP = 16;
const LONGEST_NOTE = 52;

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
  /** The ends of a plain axis. */
  readonly least?: number;
  readonly most?: number;
}

/** Without a value, the note says why. */
export interface Mark {
  readonly value?: number;
  readonly interval?: Interval;
  readonly note?: string;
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
  series: readonly Series<Mark>[],
  axis: Axis,
  title?: string,
): string {
  const isLog = axis.scale === 'log';
  const marks = series.flatMap(({ points }) => points);
  const values = marks.flatMap(({ value, interval }) => interval ?? value ?? []);
  const hasNotes = marks.some(({ value, note }) => value !== undefined && note);
  const top = title === undefined ? 12 : 48 + 22 * Math.ceil(series.length / 3);
  const offsetOf = (position: number): number => ROW_STEP * (position - (series.length - 1) / 2);
  const rows = series.map(({ name, index, points }, position) => ({
    name,
    color: colorOf(index),
    data: points.map(({ value }) => value ?? '-'),
    ...(isLog
      ? {
          type: 'scatter' as const,
          symbol: SYMBOLS[index % SYMBOLS.length],
          symbolSize: 8,
          symbolOffset: [0, offsetOf(position)],
          itemStyle: { opacity: 1 },
        }
      : { type: 'bar' as const, barWidth: ROW_STEP - 2, barGap: `${200 / (ROW_STEP - 2)}%` }),
  }));
  const longest = max(labels, ({ length }) => length) ?? 0;
  const height = top + 58 + labels.length * (18 + ROW_STEP * series.length);
  return draw(title === undefined ? WIDTH : WIDTH_ALONE, height, {
    grid: {
      left: 16 + Math.min(1.15 * LABEL_WIDTH, CHARACTER_WIDTH * longest),
      right: hasNotes ? 136 : 56,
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
    series: [...rows, ...series.map((it, position) => annotations(it, axis, offsetOf(position)))],
    ...(title !== undefined && {
      backgroundColor: '#fff',
      title: { text: title, left: 8, top: 8, textStyle: { fontSize: 14 } },
      legend: { top: 36, left: 8, itemWidth: 14, itemGap: 16 },
    }),
  });
}

/** Each mark's error bar, with its value or its note to the right. */
function annotations(
  { index, points }: Series<Mark>,
  axis: Axis,
  offset: number,
): CustomSeriesOption {
  return {
    type: 'custom',
    data: points.map(({ value }, row) => [value ?? 1, row]),
    renderItem({ dataIndex: row, coordSys }, api) {
      const { value, interval = [value ?? 1, value ?? 1], note = '' } = points[row];
      const [[low, middle], [high]] = interval.map((end) => api.coord([end, row]));
      const y = middle + offset;
      const label = (x: number, text: string) =>
        ({
          type: 'text',
          x: x + 8,
          y,
          style: { text, fill: '#333', verticalAlign: 'middle', fontSize: 12 },
        }) as const;
      const shown = note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE - 1)}…` : note;
      if (value === undefined) return label((coordSys as { x?: number }).x ?? 0, shown);
      const caps = [low, high].map((x) => `M${x} ${y - 4}v8`).join('');
      const bar = {
        type: 'path',
        shape: { pathData: `M${low} ${y}H${high}${caps}` },
        style: { stroke: colorOf(index), fill: 'none', lineWidth: 1.5 },
      } as const;
      const text = label(high, `${format(axis, value)} ${shown}`.trim());
      return { type: 'group', children: low < high ? [bar, text] : [text] };
    },
  };
}

export function drawPoints(
  series: readonly Series<[number, number]>[],
  x: Axis,
  y: Axis,
  style: 'lines' | 'steps' | 'dots',
): string {
  const points = series.flatMap((it) => it.points);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return draw(WIDTH, 320, {
    grid: { left: 64, right: 24, top: 12, bottom: 12 },
    xAxis: axisOption(x, xs),
    yAxis: { ...axisOption(y, ys), nameGap: 48 },
    series: series.map(({ index, points }) => ({
      type: 'line',
      color: colorOf(index),
      symbol: style === 'steps' ? 'none' : SYMBOLS[index % SYMBOLS.length],
      symbolSize: 8,
      step: style === 'steps' && 'end',
      lineStyle: { width: style === 'dots' ? 0 : 2 },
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
  const [least = 1, most = 1] = extent(values);
  // Powers of ten would leave a narrow range, and its error bars, in one corner.
  const base = most / least < 50 && axis.unit ? 2 : 10;
  const power = (value: number): number => Math.floor(Math.log(value) / Math.log(base));
  return {
    type: axis.scale,
    name: axis.name,
    nameLocation: 'middle',
    nameGap: 28,
    axisLine: { onZero: false },
    axisLabel: { formatter: (value: number) => format(axis, value), hideOverlap: true },
    min: axis.least,
    max: axis.most,
    ...(axis.scale === 'log' && {
      logBase: base,
      min: base ** power(least),
      max: base ** (power(most) + 1),
      minorSplitLine: { show: base === 10 },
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

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { init } from 'echarts';
import { figure } from './print.js';

const COLORS = ['#0072b2', '#56b4e9', '#e69f00', '#d55e00', '#999999'];

/** With CHARTS set to a folder, draws each contender's times there. */
export function saveChart(
  file: string,
  title: string,
  mazes: readonly string[],
  contenders: readonly { name: string; ms: number[] }[],
): void {
  const folder = process.env.CHARTS;
  if (folder === undefined) return;
  const height = 120 + mazes.length * (14 + 17 * contenders.length);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 720, height });
  const formatter = ({ value }: { value: unknown }): string => figure(Number(value));
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    color: COLORS,
    textStyle: { fontFamily: 'sans-serif' },
    title: { text: title, left: 12, top: 8, textStyle: { fontSize: 14 } },
    legend: { top: 36, left: 12 },
    grid: { left: 100, right: 48, top: 70, bottom: 12 },
    xAxis: {
      type: 'value',
      name: 'ms a search: shorter is faster',
      nameLocation: 'middle',
      nameGap: 26,
    },
    yAxis: { type: 'category', data: mazes, inverse: true },
    series: contenders.map(({ name, ms }) => ({
      type: 'bar',
      name,
      data: ms,
      label: { show: true, position: 'right', formatter },
    })),
  });
  writeFileSync(join(folder, file), chart.renderToSVGString());
  chart.dispose();
}

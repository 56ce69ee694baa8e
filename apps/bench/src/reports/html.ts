import { caseName } from '../results/names.js';
import { isTimed } from '../results/schema.js';
import { distinct } from '../statistics.js';
import { type Chart, Charts } from './charts.js';
import { colorOf } from './drawing.js';
import type { Report } from './merge.js';
import { describeAbsent, resultsTables, speedupTable, type Table } from './tables.js';

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1b1f24; background: #fff; max-width: 1500px; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 0 }
p { margin: .25rem 0; color: #57606a; overflow-wrap: anywhere }
.warning { color: inherit; background: #fff4d6; border-left: 4px solid #e69f00; padding: .5rem .75rem }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; list-style: none; padding: 0 }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .4em; border-radius: 2px }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 1.5rem }
figure { margin: 0 } figcaption { font-weight: 600 } svg { width: 100%; height: auto }
pre { overflow-x: auto; background: #f6f8fa; padding: .5rem .75rem }
.scroll { overflow-x: auto; margin: 1.5rem 0 }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #e3e6ea; text-align: right } .text { text-align: left; max-width: 16rem; overflow-wrap: break-word }`;

/** One page that needs no script and no other file. */
export function html(report: Report): string {
  const { results, baseline = '', sources, warnings } = report;
  const charts = new Charts(report);
  const { solvers } = charts;
  const section = (title: string, note: string, drawn: Chart[]): string => {
    if (drawn.length === 0) return '';
    const shown = distinct(drawn.flatMap((chart) => chart.solvers));
    return `<h2>${escape(title)}</h2><p>${note}</p>${legend(solvers, shown)}<div class="charts">${drawn.map(figure).join('')}</div>`;
  };
  const speedups = speedupTable(report);
  const outputs = results.flatMap((row) =>
    !isTimed(row) && row.output
      ? `<details><summary>What ${escape(caseName(row))} printed</summary><pre>${escape(row.output)}</pre></details>`
      : [],
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Maze solver benchmark</title>
<style>${STYLE}</style>
<h1>Maze solver benchmark</h1>
${sources.map((source) => `<p>${escape(source)}</p>`).join('\n')}
${[...warnings, ...describeAbsent(report)].map((text) => `<p class="warning">${escape(text)}</p>`).join('\n')}
${outputs.join('\n')}
${section(`Speedup over ${baseline}`, 'The geometric mean over seeds, with its 95% interval, on a logarithmic axis. Further right is faster.', charts.speedups())}
${speedups ? table(speedups) : ''}
${section('Throughput', 'Cells of the whole grid, as the geometric mean over seeds. Longer is faster.', charts.throughput())}
${section('Time a query', 'The mean over the queries, on a logarithmic axis. Further left is faster.', charts.times())}
${section('Distribution of latencies', 'The share of the samples that took at most so long. Further left is faster, and a long top is a slow tail.', charts.distributions())}
${section('Latency by path length', 'The median time of the queries whose cheapest paths cost about the same. Lower is faster.', charts.latencyByLength())}
${section('Time against size', 'Both axes are logarithmic. Lower is faster.', charts.scaling())}
${section('Time against suboptimality', 'Each point is a contender on one seed. Lower is faster, and further left is nearer to the cheapest path.', charts.suboptimality())}
<h2>Every case</h2>
${resultsTables(results).map(table).join('\n')}
</html>
`;
}

function legend(solvers: readonly string[], shown: readonly string[]): string {
  const items = solvers.map((solver, index) =>
    shown.includes(solver)
      ? `<li><i style="background:${colorOf(index)}"></i>${escape(solver)}</li>`
      : '',
  );
  return `<ul class="legend">${items.join('')}</ul>`;
}

function figure({ title, svg }: Chart): string {
  return `<figure><figcaption>${escape(title)}</figcaption>${svg}</figure>`;
}

function table({ head, rows, textColumns }: Table): string {
  const line = (tag: string, cells: readonly string[]): string => {
    const tagged = cells.map(
      (cell, column) =>
        `<${tag}${column < textColumns ? ' class="text"' : ''}>${escape(cell)}</${tag}>`,
    );
    return `<tr>${tagged.join('')}</tr>\n`;
  };
  return `<div class="scroll"><table><thead>${line('th', head)}</thead>${rows.map((row) => line('td', row)).join('')}</table></div>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

import type { Report } from './merge.js';
import { describeAbsent, resultsTables, speedupTable, type Table } from './tables.js';

export function markdown(report: Report): string {
  const { results, sources, warnings } = report;
  const blocks = [
    '# Maze solver benchmark',
    ...sources.map(escape),
    ...warnings.map((warning) => `> Warning: ${escape(warning)}`),
    ...[resultsTables(results), speedupTable(report) ?? []].flat().map(table),
    ...describeAbsent(report).map(escape),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function table({ head, rows, textColumns }: Table): string {
  const rule = head.map((_, column) => (column < textColumns ? '---' : '--:'));
  const lines = [head.map(escape), rule, ...rows.map((row) => row.map(escape))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$#]/g, '\\$&').replace(/\p{Cc}+/gu, ' ');
}

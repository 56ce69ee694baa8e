import { describeFailures } from '../results.js';
import type { Report } from './merge.js';
import { resultsTable } from './tables.js';

export function markdown({ results, sources, warnings }: Report): string {
  const { head, rows, textColumns } = resultsTable(results);
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, column) => (column < textColumns ? '---' : '--:'));

  const blocks = [
    '# Maze solver benchmark',
    ...sources.map(escape),
    ...warnings.map((warning) => `> Warning: ${escape(warning)}`),
    [head, rule, ...rows.map((row) => row.map(escape))].map(line).join('\n'),
    ...describeFailures(results).map(escape),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$#]/g, '\\$&').replace(/\p{Cc}+/gu, ' ');
}

import CliTable from 'cli-table3';
import type { Report } from './merge.js';
import { resultsTables, speedupTable, type Table } from './tables.js';

export function overview(report: Report): string {
  const blocks = [...report.sources, ...resultsTables(report.results).map(terminalTable)];
  const speedups = speedupTable(report);
  if (speedups) blocks.push(terminalTable(speedups));
  return `${blocks.join('\n')}\n`;
}

export function terminalTable({ head, rows, textColumns }: Table): string {
  const table = new CliTable({
    head: head.map(plain),
    colAligns: head.map((_, column) => (column < textColumns ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(row.map(plain));
  return table.toString();
}

/** A name from a file must not steer the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

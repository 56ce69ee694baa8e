import CliTable from 'cli-table3';
import type { Table } from './tables.js';

export function terminalTable({ head, rows, textColumns }: Table): string {
  const table = new CliTable({
    head: [...head],
    colAligns: head.map((_, column) => (column < textColumns ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  // A name from a file must not steer the terminal.
  for (const row of rows) table.push(row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')));
  return table.toString();
}

import { eller, generateRows } from '@mazeworks/generators';
import { formatChunks, parse } from '@mazeworks/io';
import { square } from '../mazes.js';
import { settledBytes, sideBySide, timed } from '../measure.js';
import { figure, printTable, times } from '../print.js';

export function parsing(): void {
  // Each size is ten times the bytes of the one before. The last is past V8's longest string.
  const files = [
    ['walls', 885],
    ['walls', 2800],
    ['walls', 8850],
    ['tiles', 1250],
    ['tiles', 3950],
  ] as const;
  const rows = files.map(([format, side]) => {
    const bytes = Buffer.concat([...formatChunks(generateRows(eller, square(side)), { format })]);
    const expectedRows = format === 'walls' ? side : 2 * side + 1;
    const read = (): void => {
      if (parse(bytes).grid.rows !== expectedRows) throw new Error(`${format} was misread`);
    };
    const [ms, loopMs] = sideBySide([() => timed(read).ms, () => timed(() => sum(bytes)).ms], 3);
    const before = settledBytes();
    read();
    const allocated = process.memoryUsage().arrayBuffers - before;
    const megabytes = bytes.length / 1e6;
    return [
      format,
      figure(megabytes),
      figure((1000 * megabytes) / ms),
      times(ms / loopMs),
      figure(allocated / bytes.length),
    ];
  });
  printTable(
    'Parsing',
    ['format', 'MB', 'MB/s', 'time over a plain loop', 'extra bytes a byte of file'],
    rows,
  );
}

function sum(bytes: Uint8Array): number {
  let total = 0;
  for (let at = 0; at < bytes.length; at++) total = (total + bytes[at]) | 0;
  return total;
}

import { Bit, storageOf } from '@mazeworks/core/internal';
import { encode } from '../../writing/text.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { FORMAT, OWN_FIELDS, VERSION, WALLED_CELLS } from './layout.js';

export function* writeJson(maze: WritableMaze, lineBreak: string): Iterable<Uint8Array> {
  const { kind, rows, cols, starts, goals, openings, grid } = maze;
  const metadata = Object.entries(maze.metadata).filter(([name]) => !OWN_FIELDS.includes(name));
  const head = {
    format: FORMAT,
    version: VERSION,
    ...Object.fromEntries(metadata),
    kind,
    rows,
    cols,
    starts,
    goals,
    openings,
  };
  const glyphs = encode(kind === 'walls' ? WALLED_CELLS : `${'.'.repeat(Bit.Solid)}#`);
  yield encode(`${JSON.stringify(head).slice(0, -1)},${lineBreak}"cells":[`);
  let separator = lineBreak;
  for (const cells of maze.cellRows) {
    yield encode(`${separator}"`);
    yield cells.map((cell) => glyphs[cell]);
    separator = `",${lineBreak}`;
  }
  yield encode('"]');
  const weights = grid && storageOf(grid).weights?.values;
  for (let row = 0; weights && row < rows; row++) {
    const lead = row === 0 ? `,${lineBreak}"weights":[` : ',';
    yield encode(`${lead}${lineBreak}[${weights.subarray(row * cols, (row + 1) * cols).join()}]`);
  }
  yield encode(weights ? ']}\n' : '}\n');
}

import { anyStorageOf, Bit, isShaped } from '@mazeworks/core/internal';
import { invalidOption } from '@mazeworks/core/internal/checks';
import { encode } from '../../writing/text.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { FORMAT, isTooDeep, ownFields, Version, WALLED_CELLS } from './layout.js';
import { shapedRows } from './shaped.js';

const DECODER = /* @__PURE__ */ new TextDecoder();

export function* writeJson(maze: WritableMaze, lineBreak: string): Iterable<Uint8Array> {
  const { kind, rows, cols, starts, goals, openings, grid, rules } = maze;
  const shaped = grid && isShaped(grid) ? grid : undefined;
  const version = rules ? Version.WithRules : shaped ? Version.Shaped : Version.Square;
  if (isTooDeep(maze.metadata))
    throw invalidOption('metadata', 'nested less deeply', maze.metadata);
  const own = ownFields(version);
  const metadata = Object.entries(maze.metadata).filter(([name]) => !own.includes(name));
  for (const name of Object.keys(maze.metadata).filter((it) => own.includes(it)))
    maze.reportLoss(`json has a field ${name} of its own, so that of the metadata is left out`);
  const head = {
    format: FORMAT,
    version,
    ...Object.fromEntries(metadata),
    kind,
    ...(shaped && { shape: shaped.shape, levels: shaped.levels }),
    rows,
    cols,
    starts,
    goals,
    openings,
    rules,
  };
  let text = `${JSON.stringify(head).slice(0, -1)},${lineBreak}"cells":[`;
  let separator = lineBreak;
  for (const row of shaped && kind === 'walls' ? shapedRows(shaped) : plainRows(maze)) {
    text += `${separator}"${row}"`;
    separator = `,${lineBreak}`;
    // A small maze is encoded in one piece, which a batch of them feels.
    if (text.length < 2 ** 14) continue;
    yield encode(text);
    text = '';
  }
  text += ']';
  const weights = grid && anyStorageOf(grid).weights?.values;
  for (let row = 0; weights && row < rows; row++) {
    const lead = row === 0 ? `${text},${lineBreak}"weights":[` : ',';
    yield encode(`${lead}${lineBreak}[${weights.subarray(row * cols, (row + 1) * cols).join()}]`);
  }
  yield encode(weights ? ']}\n' : `${text}}\n`);
}

function* plainRows({ kind, cellRows }: WritableMaze): Iterable<string> {
  const glyphs = kind === 'walls' ? WALLED_CELLS : `${'.'.repeat(Bit.Solid)}#`;
  for (const cells of cellRows) yield DECODER.decode(cells.map((cell) => glyphs.charCodeAt(cell)));
}

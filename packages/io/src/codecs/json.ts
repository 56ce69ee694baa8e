import { type Cell, Grid, type GridKind, MazeError, type Opening } from '@mazeworks/core';
import { Bit, gridFrom, storageOf } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { checkOpening } from '../check-opening.js';
import type { Codec, Reading } from '../codec.js';
import { ambiguous, malformed } from '../parse-error.js';
import type { Source } from '../reading/source.js';
import { toUtf8 } from '../text/characters.js';
import type { Sheet } from '../writing/sheet.js';
import { encode } from '../writing/text.js';

const FORMAT = 'mazeworks';
const VERSION = 1;
/** A thin-wall cell by its byte: its exits in hexadecimal, or solid. */
const WALLED_CELLS = '0123456789abcdef#';
const OWN_FIELDS = [
  'format',
  'version',
  'kind',
  'rows',
  'cols',
  'starts',
  'goals',
  'openings',
  'cells',
  'weights',
];

type Fields = Partial<Record<string, unknown>>;

/** One maze as a JSON object, with a line for each row. */
export const json: Codec = {
  summary: 'lossless JSON for programs',
  extension: 'json',
  holdsWeights: () => true,
  recognizes: looksLikeJson,
  read: (source) => readObject(parseObject(textOf(source))),
  write: (sheet) => write(sheet, '\n'),
};

/** Any number of mazes, one JSON object a line. */
export const jsonl: Codec = {
  ...json,
  summary: 'one JSON maze a line',
  extension: 'jsonl',
  recognizes: (source) => looksLikeJson(source) && /^\s*\{.*\}\s*[\r\n]\s*\{/.test(textOf(source)),
  read: readLine,
  write: (sheet) => write(sheet, ''),
};

function looksLikeJson({ bytes }: Source): boolean {
  return /^\s*(```\w*\s*)?\{\s*"[^"]*"\s*:/.test(
    new TextDecoder().decode(toUtf8(bytes.subarray(0, 512))),
  );
}

function textOf({ bytes }: Source): string {
  if (bytes.length > 5e8)
    throw new MazeError('too-large', 'JSON past 500 MB cannot be read: use the binary format');
  return new TextDecoder().decode(toUtf8(bytes)).replace(/^\s*```\w*|```\s*$/g, '');
}

function readLine(source: Source): Reading {
  const lines = textOf(source)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '');
  const { index = lines.length === 1 ? 0 : undefined } = source.options;
  const holds = `the file holds ${lines.length} mazes, numbered from 0`;
  if (index === undefined) {
    // Other JSON Lines, such as a trace, are no better with an index.
    if (lines.length > 0) checkFormat(parseObject(lines[0]));
    throw ambiguous(`${holds}: pick one with --index`);
  }
  if (!(index in lines)) throw malformed(`${holds}, so there is no maze ${index}`);
  return readObject(parseObject(lines[index]));
}

function parseObject(text: string): Fields {
  try {
    return Object(JSON.parse(text)) as Fields;
  } catch (error) {
    throw malformed(`this is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

function checkFormat({ format }: Fields): void {
  if (format !== FORMAT) throw malformed(`this JSON is not a maze: it lacks "format": "${FORMAT}"`);
}

function readObject(fields: Fields): Reading {
  checkFormat(fields);
  const { version, kind, rows, cols } = fields;
  if (version !== VERSION) {
    throw malformed(
      `this maze is of version ${JSON.stringify(version)}, and this Mazeworks reads version ${VERSION}`,
    );
  }
  if (kind !== 'walls' && kind !== 'tiles') throw malformed('"kind" must be "walls" or "tiles"');
  const size = { rows: rows as number, cols: cols as number };
  checkSize(size);
  const isRow = (row: unknown): boolean =>
    (row as { length?: unknown } | null)?.length === size.cols;
  const table = (name: string, isType: (row: unknown) => boolean): unknown[] => {
    const value = fields[name];
    if (
      Array.isArray(value) &&
      value.length === rows &&
      value.every((row) => isType(row) && isRow(row))
    )
      return value;
    throw malformed(`"${name}" must hold ${size.rows} rows of ${size.cols}`);
  };
  const list = (name: string): Cell[] => {
    const value = fields[name] ?? [];
    if (Array.isArray(value)) return value as Cell[];
    throw malformed(`"${name}" must be an array`);
  };

  const grid = readGrid(table('cells', (row) => typeof row === 'string') as string[], kind);
  if (fields.weights) grid.setWeights(table('weights', Array.isArray).flat() as number[]);
  return {
    grid,
    starts: checkEnds(grid, list('starts'), 'start'),
    goals: checkEnds(grid, list('goals'), 'goal'),
    openings: (list('openings') as Opening[]).map((opening) => checkOpening(grid, opening)),
    metadata: Object.fromEntries(
      Object.entries(fields).filter(([name]) => !OWN_FIELDS.includes(name)),
    ),
  };
}

function readGrid(lines: readonly string[], kind: GridKind): Grid {
  const [rows, cols] = [lines.length, lines[0].length];
  const alphabet = kind === 'walls' ? WALLED_CELLS : '#.';
  const cells = new Uint8Array(rows * cols);
  lines.forEach((line, row) => {
    for (let col = 0; col < cols; col++) {
      const value = (cells[row * cols + col] = alphabet.indexOf(line[col]));
      if (value < 0)
        throw malformed(
          `cell ${row},${col} is ${JSON.stringify(line[col])}, not one of ${alphabet}`,
        );
    }
  });
  if (kind === 'tiles') return Grid.fromTiles({ rows, cols, open: cells });
  cells.forEach((cell, index) => {
    const col = index % cols;
    const expected =
      (index >= cols && cells[index - cols] & Bit.South ? Bit.North : 0) |
      (col < cols - 1 && cells[index + 1] & Bit.West ? Bit.East : 0) |
      (index + cols < cells.length && cells[index + cols] & Bit.North ? Bit.South : 0) |
      (col > 0 && cells[index - 1] & Bit.East ? Bit.West : 0);
    if ((cell & Bit.Exits) === expected) return;
    throw malformed(
      `the exits of cell ${(index - col) / cols},${col} do not match those of its neighbours`,
    );
  });
  return gridFrom({ rows, cols, kind, cells, revision: 0 });
}

function* write(sheet: Sheet, lineBreak: string): Iterable<Uint8Array> {
  const { kind, rows, cols, starts, goals, openings, grid } = sheet;
  const metadata = Object.entries(sheet.metadata).filter(([name]) => !OWN_FIELDS.includes(name));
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
  for (const cells of sheet.cellRows) {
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

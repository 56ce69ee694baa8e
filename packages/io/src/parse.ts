import type { Maze, Opening } from '@mazeworks/core';
import { invalidOption } from '@mazeworks/core/internal';
import type { ReadOptions } from './codec.js';
import { malformed } from './parse-error.js';
import { type EndOrigin, settleEnds } from './reading/ends.js';
import { Source } from './reading/source.js';
import { codecNamed, CODECS, type FormatName } from './table.js';
import { encode } from './writing/text.js';

export interface ParseOptions extends ReadOptions {
  /** Skips detection. */
  readonly format?: FormatName;
}

export interface ParsedMaze extends Maze {
  readonly openings: readonly Opening[];
  readonly format: FormatName;
  readonly startOrigin: EndOrigin;
  readonly goalOrigin: EndOrigin;
  /** For a `matrix`: the digit that was read as wall. */
  readonly wallDigit?: 0 | 1;
  /** For JSON: the fields that are not part of the maze, such as `seed`. */
  readonly metadata: Readonly<Record<string, unknown>>;
  /** Everything that the file left unsaid and the reader chose, in words for the user. */
  readonly assumptions: readonly string[];
}

/** Reads a maze in any known format, which it tells by the content. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): ParsedMaze {
  checkSymbols(options);
  const source = new Source(toBytes(input), options);
  const format = options.format ?? detect(source);
  const reading = codecNamed(format).read(source);
  const skipped = source.skippedLines;
  if (skipped.length > 0) {
    const lines = skipped.length > 4 ? `${skipped.length} lines` : `line ${skipped.join(' and ')}`;
    source.assumptions.unshift(`${lines} skipped as text around the maze`);
  }
  const { start, goal } = settleEnds(reading, source);
  const { grid, openings = [], wallDigit, metadata = {} } = reading;
  return {
    grid,
    starts: start.cells,
    goals: goal.cells,
    openings,
    format,
    startOrigin: start.origin,
    goalOrigin: goal.origin,
    ...(wallDigit !== undefined && { wallDigit }),
    metadata,
    assumptions: source.assumptions,
  };
}

export function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input === 'string') return encode(input);
  if (!ArrayBuffer.isView(input)) throw invalidOption('input', 'a string or a Uint8Array', input);
  // A plain view, since Node's Buffer overrides methods that the readers rely on.
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}

function checkSymbols({ wall, open }: ReadOptions): void {
  for (const [name, symbols] of Object.entries({ wall, open })) {
    if (symbols === undefined || (typeof symbols === 'string' && symbols !== '')) continue;
    throw invalidOption(name, 'a string of one or more characters', symbols);
  }
  const shared = Array.from(wall ?? '').find((glyph) => open?.includes(glyph));
  if (shared) throw invalidOption('a wall character', 'absent from the open characters', shared);
}

function detect(source: Source): FormatName {
  const names = Object.keys(CODECS) as FormatName[];
  const format = names.find((name) => CODECS[name].recognizes(source));
  if (format) return format;
  const { body, skipped } = source.page;
  const at = body.count > 0 ? body.position(0) : { line: skipped[0], column: 1 };
  throw malformed(`this is not a maze in any known format (${names.join(', ')})`, at);
}

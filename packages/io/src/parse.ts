import { type Cell, type Maze, MazeError, type Opening } from '@mazeworks/core';
import {
  cellList,
  checkArgument,
  checkCell,
  checkOptions,
  invalidOption,
  is,
} from '@mazeworks/core/internal/checks';
import { decodeMaze } from './binary/decode.js';
import { ByteStream } from './byte-stream.js';
import type { Reading, ReadOptions } from './codec.js';
import { looksBinary } from './codecs/binary.js';
import { malformed } from './parse-error.js';
import { type EndOrigin, settleEnds } from './reading/ends.js';
import { Source } from './reading/source.js';
import { codecNamed, type CodecTable, type FormatName } from './table.js';
import { toBytes } from './text/characters.js';

export interface ParseOptions extends ReadOptions {
  /** Skips detection. */
  readonly format?: FormatName;
}

export interface StreamOptions extends ParseOptions {
  /** Give it where it is known: it saves memory, and exposes a short file sooner. */
  readonly byteLength?: number;
  /** Hears the size of a `.maze` file's grid before that is allocated, and may throw to refuse it. */
  readonly onSize?: (size: { rows: number; cols: number }) => void;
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

export interface Readers {
  /** Reads a maze in any known format, which it tells by the content. */
  readonly parse: (input: string | Uint8Array, options?: ParseOptions) => ParsedMaze;
  /**
   * The same from a stream. A `.maze` file is decoded as it arrives; others are gathered first.
   */
  readonly parseStream: (
    chunks: AsyncIterable<Uint8Array>,
    options?: StreamOptions,
  ) => Promise<ParsedMaze>;
}

export function readersOf(codecs: CodecTable): Readers {
  function parse(input: string | Uint8Array, options: ParseOptions = {}): ParsedMaze {
    const source = new Source(toBytes(input), checkParseOptions(options));
    const format = options.format ?? detect(codecs, source);
    const { read } = codecNamed(codecs, format);
    if (!read) throw new MazeError('unsupported', `${format} can be written but not read`);
    return settle(read(source), source, format);
  }

  const parseStream: Readers['parseStream'] = async (chunks, given = {}) => {
    checkArgument('chunks', chunks, [
      'a stream of bytes',
      (value) => Symbol.asyncIterator in Object(value),
    ]);
    const options = checkParseOptions(given);
    checkOptions(options, {
      byteLength: is.whole(0, Number.MAX_SAFE_INTEGER),
      onSize: is.callable,
    });
    const stream = new ByteStream(chunks);
    try {
      const isBinary =
        (options.format ?? 'binary') === 'binary' && looksBinary(await stream.peek(8));
      if (!isBinary) return parse(await stream.rest(options.byteLength), options);
      const decoder = decodeMaze(options.byteLength, options.onSize || undefined);
      let request = decoder.next();
      while (!request.done) request = decoder.next(await stream.take(request.value));
      return settle(request.value, new Source(new Uint8Array(0), options), 'binary');
    } finally {
      await stream.close();
    }
  };
  return { parse, parseStream };
}

function settle(reading: Reading, source: Source, format: FormatName): ParsedMaze {
  const { index } = source.options;
  if (index && format !== 'jsonl') {
    throw malformed(`the file holds one maze, so there is no maze ${index}`);
  }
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

/** Returns a copy, since a stream's options are read long after the call. */
function checkParseOptions<Options extends ParseOptions>(options: Options): Options {
  const { anything } = is;
  checkOptions(options, {
    format: anything,
    wall: anything,
    open: anything,
    start: anything,
    goal: anything,
    index: is.whole(0),
  });
  checkSymbols(options);
  const copyOf = (role: 'start' | 'goal'): Cell[] | undefined => {
    const ends = options[role] ?? false;
    if (ends === false) return undefined;
    return cellList(ends).map((end) => {
      checkCell(end, role);
      return { row: end.row, col: end.col };
    });
  };
  return { ...options, start: copyOf('start'), goal: copyOf('goal') };
}

function checkSymbols({ wall, open }: ReadOptions): void {
  for (const [name, symbols] of Object.entries({ wall, open })) {
    if (symbols === undefined || (typeof symbols === 'string' && symbols !== '')) continue;
    throw invalidOption(name, 'a string of one or more characters', symbols);
  }
  const shared = Array.from(wall ?? '').find((glyph) => open?.includes(glyph));
  if (shared) throw invalidOption('a wall character', 'absent from the open characters', shared);
}

function detect(codecs: CodecTable, source: Source): FormatName {
  const names = Object.keys(codecs) as FormatName[];
  const format = names.find((name) => codecs[name].recognizes?.(source));
  if (format) return format;
  const known = names.filter((name) => codecs[name].read).join(', ');
  throw malformed(
    `this is not a maze in any known format (${known})`,
    source.page.body.position(0),
  );
}

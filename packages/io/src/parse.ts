import { type Maze, MazeError, type OneWay, type Opening } from '@mazeworks/core';
import { checkArgument } from '@mazeworks/core/internal/checks';
import { ByteStream } from './byte-stream.js';
import { type EndOrigin, settleEnds } from './ends/settle.js';
import { looksBinary } from './formats/binary/codec.js';
import { decodeMaze } from './formats/binary/decode.js';
import type { Read, Reading } from './formats/codec.js';
import type { FormatName, InputFormatName } from './formats/names.js';
import type { MapFrame } from './formats/ros/frame.js';
import { checkFormatName, CODECS, type CodecTable, formats } from './formats/table.js';
import {
  checkParseOptions,
  checkStreamOptions,
  type ParseOptions,
  type StreamOptions,
} from './options.js';
import { checkMemory, malformed } from './parse-error.js';
import { Source } from './source.js';
import { withCheckedSuggestions } from './suggestions.js';
import { toBytes } from './text/characters.js';

export interface ParsedMaze extends Maze {
  readonly openings: readonly Opening[];
  /** What the file was read as. */
  readonly inputFormat: InputFormatName;
  /** The same, or `walls` or `tiles` where that format cannot be written. */
  readonly format: FormatName;
  readonly startOrigin: EndOrigin;
  readonly goalOrigin: EndOrigin;
  /** For a `matrix`: the digit that was read as wall. */
  readonly wallDigit?: 0 | 1;
  /** The cells of its arrows, as `solve` takes them. They are among its `rules` too. */
  readonly oneWay?: readonly OneWay[];
  /** For a ROS map: where its tiles lie in the world. */
  readonly frame?: MapFrame;
  /** For JSON: the fields that are not part of the maze, such as `seed`. */
  readonly metadata: Readonly<Record<string, unknown>>;
  /** Everything that the file left unsaid and the reader chose, in words for the user. */
  readonly assumptions: readonly string[];
  /** What the file holds beside this maze, such as a title or other mazes. A write over it would lose that. */
  readonly omitted: readonly string[];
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

/** Plain text is held as bytes, as symbols or a second copy while it arrives, and as a grid. */
const BYTES_PER_BYTE = 3;

export function readersOf(codecs: CodecTable): Readers {
  return {
    parse: (input, options = {}) =>
      readSource(new Source(toBytes(input), checkParseOptions(options)), codecs),
    parseStream: (chunks, options = {}) => readStream(chunks, options, () => codecs),
  };
}

/** `codecsFor` may load what the file needs. */
export async function readStream(
  chunks: AsyncIterable<Uint8Array>,
  given: StreamOptions,
  codecsFor: (source: Source) => CodecTable | Promise<CodecTable>,
): Promise<ParsedMaze> {
  checkArgument('chunks', chunks, [
    'a stream of bytes',
    (value) => Symbol.asyncIterator in Object(value),
  ]);
  const options = checkStreamOptions(given);
  const stream = new ByteStream(chunks);
  try {
    if ((options.format ?? 'binary') !== 'binary' || !looksBinary(await stream.peek(8))) {
      const bytes = await stream.rest(options.byteLength, (length) => {
        checkMemory(BYTES_PER_BYTE * length, options.maxMemory);
      });
      const source = new Source(toBytes(bytes), options);
      return readSource(source, await codecsFor(source));
    }
    const decoder = decodeMaze(options);
    let request = decoder.next();
    while (!request.done) request = decoder.next(await stream.take(request.value));
    return settle(request.value, new Source(new Uint8Array(0), options), 'binary');
  } finally {
    await stream.close();
  }
}

function readSource(source: Source, codecs: CodecTable): ParsedMaze {
  return withCheckedSuggestions(source, (it) => readOnce(it, codecs));
}

export function readOnce(source: Source, codecs = CODECS): ParsedMaze {
  const format = formatOf(source) ?? 'tiles';
  const read: Read | undefined = codecs[format].read;
  if (!read) throw new MazeError('unsupported', `${format} can be written but not read`);
  return settle(read(source), source, format);
}

/** The format that the caller names, or the first of `names` that recognizes the file. */
export function formatOf(
  source: Source,
  names = Object.keys(CODECS) as InputFormatName[],
): InputFormatName | undefined {
  const { bytes, options } = source;
  checkMemory(BYTES_PER_BYTE * bytes.length, options.maxMemory);
  const format = options.format ?? names.find((name) => CODECS[name].recognizes?.(source));
  if (format === undefined) return undefined;
  checkFormatName(format, CODECS);
  checkMemory((CODECS[format].bytesPerByte ?? 0) * bytes.length, options.maxMemory);
  return format;
}

function settle(reading: Reading, source: Source, detected: InputFormatName): ParsedMaze {
  const inputFormat = source.options.format ?? reading.format ?? detected;
  const { grid, openings = [], wallDigit, frame, metadata = {} } = reading;
  const { oneWay, skippedLines: skipped } = source;
  const rules = oneWay?.length ? { oneWay } : reading.rules;
  checkOptionsUsed(source, inputFormat, !!(oneWay ?? rules?.oneWay));
  if (skipped.length > 0) {
    const lines = skipped.length > 4 ? `${skipped.length} lines` : `line ${skipped.join(' and ')}`;
    source.assumptions.unshift(`${lines} skipped as text around the maze`);
    source.omitted.push('the text around the maze');
  }
  const { start, goal } = settleEnds(reading, source);
  return {
    grid,
    starts: start.cells,
    goals: goal.cells,
    openings,
    ...(rules && { rules }),
    inputFormat,
    format: inputFormat in formats ? (inputFormat as FormatName) : grid.kind,
    startOrigin: start.origin,
    goalOrigin: goal.origin,
    ...(wallDigit !== undefined && { wallDigit }),
    ...(oneWay && { oneWay }),
    ...(frame && { frame }),
    metadata,
    assumptions: source.assumptions,
    omitted: source.omitted,
  };
}

function checkOptionsUsed(
  { options, used }: Source,
  format: InputFormatName,
  takesArrows: boolean,
): void {
  if (options.arrows && !takesArrows)
    throw malformed(`this ${format} file has no symbols that could be arrows`);
  if (options.index && !used.has('index'))
    throw malformed(`the file holds one maze, so there is no maze ${options.index}`);
  if (options.tileSize && !used.has('tileSize'))
    throw malformed(`a tile size is for pictures, and this is ${format}`);
  if (options.unknown && !used.has('unknown'))
    throw malformed(`only a robot's map has unknown space, and this ${format} file is none`);
  for (const end of ['start', 'goal'] as const) {
    if (typeof options[end] === 'string' && !used.has(end))
      throw malformed(`this ${format} file has no symbols that could mark the ${end}`);
  }
}

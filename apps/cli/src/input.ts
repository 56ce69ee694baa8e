import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type Cell, Grid, MazeError } from '@mazeworks/core';
import {
  type InputFormatName,
  inputFormats,
  type ParsedMaze,
  ParseError,
  type ParseOptions,
  type StreamOptions,
} from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { type Command, Option } from 'commander';
import { nameOption, toCount, toNumber } from './arguments.js';
import { fileError, notice, UsageError } from './failure.js';
import { type MemoryFlags, memoryLimit } from './memory.js';
import { checkIsKept, type FileFlags } from './overwriting.js';
import { withProgress } from './progress.js';
import { withFlags } from './suggestions.js';

export interface InputFlags extends MemoryFlags, FileFlags {
  inputFormat?: InputFormatName;
  wall?: string;
  open?: string;
  start?: string;
  goal?: string;
  tileSize?: number;
  arrows?: true;
  unknown?: ParseOptions['unknown'];
  /** Not flags: where a grid is to be kept, a command's own check of its size, and the file if it is open already. */
  shared?: boolean;
  onSize?: StreamOptions['onSize'];
  chunks?: AsyncIterable<Uint8Array>;
}

/** Gives a command its FILE and the flags that say how to read it. */
export function withInput(command: Command): Command {
  return withReading(command.argument('[file]', 'the maze; - or nothing reads standard input'));
}

export function withReading(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .addOption(nameOption('--input-format <name>', 'skip detection', inputFormats))
    .option('--wall <chars>', 'the symbols that are wall; for a picture, dark or light')
    .option('--open <chars>', 'the symbols that are floor')
    .addOption(
      new Option(
        '--start <chars>',
        'the symbols that mark a start; for a picture, a colour',
      ).conflicts('from'),
    )
    .addOption(new Option('--goal <chars>', 'the same for a goal').conflicts('to'))
    .option('--tile-size <pixels>', 'read a picture as tiles of this size', toCount)
    .addOption(
      new Option('--unknown <state>', "a robot's map's unknown space (default: barred)").choices([
        'barred',
        'open',
      ]),
    )
    .option(
      '--index <n>',
      'which maze, layer or problem of a file that holds several, from 0',
      toNumber,
    );
}

type Ends = Partial<Record<'start' | 'goal', Cell[]>>;

export function parseOptions(flags: InputFlags, ends: Ends): ParseOptions {
  const {
    inputFormat,
    wall,
    open,
    start = ends.start,
    goal = ends.goal,
    index,
    tileSize,
    arrows,
    unknown,
  } = flags;
  return {
    format: inputFormat,
    wall,
    open,
    start,
    goal,
    index,
    tileSize,
    arrows,
    unknown,
    maxMemory: memoryLimit(flags) * 1e6,
  };
}

export async function readMaze(
  file = '-',
  flags: InputFlags = {},
  ends: Ends = {},
): Promise<ParsedMaze> {
  return naming(file, async () => {
    const stats = file === '-' ? undefined : await stat(file);
    const byteLength = stats?.isFile() ? stats.size : undefined;
    const { onSize, shared, chunks = openInput(file) } = flags;
    const readFile = (name: string): Promise<Buffer> =>
      readNamed(resolve(dirname(file), name), flags);
    const options = { ...parseOptions(flags, ends), byteLength, onSize, shared, readFile };
    // A pipe's writer may be showing progress of its own on the same line.
    if (!byteLength) return parseAny(chunks, options);
    return withProgress({ verb: 'Reading', unit: 'bytes', total: byteLength }, (report) =>
      parseAny(counted(chunks, report), options),
    );
  });
}

/** A file that the maze's own file names. It could name a device or a pipe, which might never end. */
function readNamed(path: string, flags: FileFlags): Promise<Buffer> {
  checkIsKept(path, flags);
  return naming(path, async () => {
    if (!(await stat(path)).isFile()) throw new UsageError(`${path} is not a regular file`);
    return gather(path);
  });
}

async function* counted(
  chunks: AsyncIterable<Uint8Array>,
  report: (bytes: number) => void,
): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    report((bytes += chunk.length));
    yield chunk;
  }
}

export async function readMask(file: string, invert = false): Promise<Grid> {
  const { parseMask } = await import('@mazeworks/io/png');
  const mask = await naming(file, async () => parseMask(await gather(file)));
  if (!invert) return mask;
  const { rows, cols } = mask;
  const open = new Uint8Array(rows * cols).map((_, index) =>
    Number(!mask.isOpen({ row: Math.floor(index / cols), col: index % cols })),
  );
  return Grid.fromTiles({ rows, cols, open });
}

export function sayAssumptions(maze: ParsedMaze): void {
  const hint = maze.goalOrigin === 'sealed' ? ' (--to or --goal names one)' : '';
  if (maze.assumptions.length > 0) notice(howItWasRead(maze) + hint);
}

function howItWasRead({ inputFormat, assumptions }: ParsedMaze): string {
  return [`read as ${inputFormat}`, ...assumptions].join('; ');
}

/** A search needs both ends, unless the maze is sealed and so has its answer already. */
export function requireEnds(maze: ParsedMaze): void {
  const { startOrigin, goalOrigin } = maze;
  const missing = [
    ...(startOrigin === 'unknown' ? ['--from ROW,COL'] : []),
    ...(goalOrigin === 'unknown' ? ['--to ROW,COL'] : []),
  ];
  if (missing.length === 0) return;
  throw new UsageError(`${howItWasRead(maze)}: give ${missing.join(' and ')}`);
}

/** The bytes of a file, or of standard input for `-` or no file, with a name for messages. */
export async function readInput(file = '-'): Promise<{ bytes: Buffer; name: string }> {
  return { bytes: await naming(file, () => gather(file)), name: nameOf(file) };
}

/** Puts the file's name before whatever goes wrong in reading it. */
export async function naming<Value>(file: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof ParseError) throw new UsageError(`${nameOf(file)}: ${withFlags(error)}`);
    if (error instanceof MazeError) throw new UsageError(`${nameOf(file)}: ${error.message}`);
    throw fileError('read', nameOf(file), error);
  }
}

/** All of a file that is no maze. An endless pipe is refused before it fills the memory. */
async function gather(file: string): Promise<Buffer> {
  const limit = Math.min(2 ** 31, (memoryLimit({}) * 1e6) / 4);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of openInput(file)) {
    if ((length += chunk.length) > limit)
      throw new MazeError(
        'too-large',
        `it is past ${Math.floor(limit / 1e6)} MB, which is all that fits in memory`,
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

export function openInput(file: string): AsyncIterable<Buffer> {
  if (file !== '-') return createReadStream(file, { highWaterMark: 1 << 20 });
  if (process.stdin.isTTY) notice('reading from the keyboard: end with Ctrl-D');
  return process.stdin;
}

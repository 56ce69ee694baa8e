import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type Cell, Grid, MazeError } from '@mazeworks/core';
import { Bit, storageOf } from '@mazeworks/core/internal';
import { type FormatName, formats, parse, type ParsedMaze, parseMask } from '@mazeworks/io';
import type { Command } from 'commander';
import { nameOption, toNumber } from './arguments.js';
import { fileError, notice, UsageError } from './failure.js';

export interface InputFlags {
  inputFormat?: FormatName;
  wall?: string;
  open?: string;
  index?: number;
}

/** Gives a command its FILE and the flags that say how to read it. */
export function withInput(command: Command): Command {
  return command
    .argument('[file]', 'the maze; - or nothing reads standard input')
    .optionsGroup('Reading:')
    .addOption(nameOption('--input-format <name>', 'skip detection', formats))
    .option('--wall <chars>', 'the characters that are wall')
    .option('--open <chars>', 'the characters that are floor')
    .option('--index <n>', 'which maze of a JSON Lines file, from 0', toNumber);
}

export function readMaze(
  file: string | undefined,
  { inputFormat, wall, open, index }: InputFlags,
  ends: { start?: Cell[]; goal?: Cell[] } = {},
): Promise<ParsedMaze> {
  return readWith(file, (bytes) =>
    parse(bytes, { format: inputFormat, wall, open, index, ...ends }),
  );
}

export async function readMask(file: string, invert = false): Promise<Grid> {
  const mask = await readWith(file, parseMask);
  if (!invert) return mask;
  return Grid.fromTiles({
    rows: mask.rows,
    cols: mask.cols,
    open: storageOf(mask).cells.map((cell) => cell & Bit.Solid),
  });
}

/** Puts the file's name before whatever the reader finds wrong with it. */
async function readWith<Value>(
  file: string | undefined,
  read: (bytes: Uint8Array) => Value,
): Promise<Value> {
  const { bytes, name } = await readInput(file);
  try {
    return read(bytes);
  } catch (error) {
    throw error instanceof MazeError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

export function sayAssumptions({ format, assumptions }: ParsedMaze): void {
  if (assumptions.length > 0) notice([`read as ${format}`, ...assumptions].join('; '));
}

/** A search needs both ends, unless the maze is sealed and so has its answer already. */
export function requireEnds({ startOrigin, goalOrigin }: ParsedMaze): void {
  const missing = [
    ...(startOrigin === 'unknown' ? ['--from ROW,COL'] : []),
    ...(goalOrigin === 'unknown' ? ['--to ROW,COL'] : []),
  ];
  if (missing.length === 0) return;
  throw new UsageError(`neither marks nor the border show the ends: give ${missing.join(' and ')}`);
}

/** The bytes of a file, or of standard input for `-` or no file, with a name for messages. */
export async function readInput(file = '-'): Promise<{ bytes: Buffer; name: string }> {
  const name = file === '-' ? 'standard input' : file;
  if (file === '-' && process.stdin.isTTY) notice('reading from the keyboard: end with Ctrl-D');
  try {
    return { bytes: await (file === '-' ? buffer(process.stdin) : readFile(file)), name };
  } catch (error) {
    throw fileError('read', name, error);
  }
}

import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Cell } from '@mazeworks/core';
import { type FormatName, formats, parse, type ParsedMaze, ParseError } from '@mazeworks/io';
import type { Command } from 'commander';
import { nameOption } from './arguments.js';
import { fileError, notice, UsageError } from './failure.js';

export interface InputFlags {
  inputFormat?: FormatName;
  wall?: string;
  open?: string;
}

/** Gives a command its FILE and the flags that say how to read it. */
export function withInput(command: Command): Command {
  return command
    .argument('[file]', 'the maze; - or nothing reads standard input')
    .optionsGroup('Reading:')
    .addOption(nameOption('--input-format <name>', 'skip detection', formats))
    .option('--wall <chars>', 'the characters that are wall')
    .option('--open <chars>', 'the characters that are floor');
}

export async function readMaze(
  file: string | undefined,
  { inputFormat, wall, open }: InputFlags,
  ends: { start?: Cell[]; goal?: Cell[] } = {},
): Promise<ParsedMaze> {
  const { bytes, name } = await readInput(file);
  try {
    return parse(bytes, { format: inputFormat, wall, open, ...ends });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new UsageError(`${name}: ${error.message}`);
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

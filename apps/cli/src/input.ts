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
  const path = file === '-' ? undefined : file;
  const bytes = await (path === undefined ? readStandardInput() : readBytes(path));
  try {
    return parse(bytes, { format: inputFormat, wall, open, ...ends });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new UsageError(`${path ?? 'standard input'}: ${error.message}`);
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

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function readStandardInput(): Promise<Uint8Array> {
  if (process.stdin.isTTY) notice('reading a maze from the keyboard: end it with Ctrl-D');
  return buffer(process.stdin);
}

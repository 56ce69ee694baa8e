import { extname } from 'node:path';
import type { Grid, Maze } from '@mazeworks/core';
import { formatChunks, type FormatName, type FormatOptions, formats } from '@mazeworks/io';
import type { Command } from 'commander';
import { nameOption } from './arguments.js';
import { notice } from './failure.js';
import { write } from './output.js';

export interface OutputFlags {
  out?: string;
  format?: FormatName;
}

/** More lines than anyone would scroll back through. */
const TALLEST_ON_TERMINAL = 1000;

export function withOutput(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--out <file>', 'write to a file, whose extension may pick the format')
    .addOption(nameOption('--format <name>', 'the format to write', formats));
}

/** The flag decides, then the file's extension, then `fallback`. */
export function chooseFormat({ out = '', format }: OutputFlags, fallback: FormatName): FormatName {
  const extension = extname(out).slice(1).toLowerCase();
  return format ?? (Object.hasOwn(formats, extension) ? (extension as FormatName) : fallback);
}

/** Writes a maze to `out` or standard output, unless that is a terminal too small for it. */
export async function writeMaze(maze: Maze, options: FormatOptions, out?: string): Promise<void> {
  const { rows, cols } = maze.grid;
  if (out === undefined && !fitsOutput(maze.grid, options.format)) {
    notice(`${rows} rows by ${cols} cols is too large for this terminal: save it with --out FILE`);
    return;
  }
  await write(formatChunks(maze, { ...options, onLoss: notice }), out);
}

/** Anything fits a pipe or a file. */
export function fitsOutput({ rows, cols, kind }: Grid, format: FormatName): boolean {
  if (!process.stdout.isTTY) return true;
  const expand = (cells: number): number =>
    kind === 'walls' || format === 'walls' ? 2 * cells + 1 : cells;
  const width = format === 'stars' || format === 'tiles' ? expand(cols) : 2 * expand(cols) - 1;
  return width <= (process.stdout.columns || 80) && expand(rows) <= TALLEST_ON_TERMINAL;
}

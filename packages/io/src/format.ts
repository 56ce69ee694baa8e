import type { Maze, StreamedMaze } from '@mazeworks/core';
import { codecNamed, type FormatName } from './table.js';
import { toSheet, type WriteOptions } from './writing/sheet.js';

export interface FormatOptions extends WriteOptions {
  readonly format: FormatName;
}

/** Writes a maze as text. */
export function format(maze: Maze | StreamedMaze, options: FormatOptions): string {
  const decoder = new TextDecoder();
  return Array.from(formatChunks(maze, options), (chunk) => decoder.decode(chunk)).join('');
}

/** Writes a maze as bytes, a piece at a time, so that its size is not bound by a string's. */
export function formatChunks(
  maze: Maze | StreamedMaze,
  options: FormatOptions,
): Iterable<Uint8Array> {
  const codec = codecNamed(options.format);
  const sheet = toSheet(maze, options);
  if (sheet.grid?.weighted && !codec.holdsWeights?.(sheet)) {
    sheet.reportLoss(
      `${options.format} cannot hold the weights of this maze, so they are left out`,
    );
  }
  return codec.write(sheet);
}

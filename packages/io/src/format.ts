import type { Maze, StreamedMaze } from '@mazeworks/core';
import { whileUnchanged } from '@mazeworks/core/internal';
import { concatenate } from '@mazeworks/core/internal/collections';
import { codecNamed, type CodecTable, type FormatName } from './table.js';
import { toSheet, type WriteOptions } from './writing/sheet.js';

export interface FormatOptions<Name extends FormatName = FormatName> extends WriteOptions {
  readonly format: Name;
}

/** Bytes for `binary` and `png`, and text for the rest. */
export type Formatted<Name extends FormatName> = Name extends 'binary' | 'png'
  ? Uint8Array
  : string;

export interface Writers {
  /** Writes a maze in one piece. */
  readonly format: <Name extends FormatName>(
    maze: Maze | StreamedMaze,
    options: FormatOptions<Name>,
  ) => Formatted<Name>;
  /** Writes a maze as bytes, a piece at a time, so that its size is not bound by a string's. */
  readonly formatChunks: (
    maze: Maze | StreamedMaze,
    options: FormatOptions,
  ) => Iterable<Uint8Array>;
}

export function writersOf(codecs: CodecTable): Writers {
  function formatChunks(maze: Maze | StreamedMaze, options: FormatOptions): Iterable<Uint8Array> {
    const sheet = toSheet(maze, options);
    const codec = codecNamed(codecs, options.format);
    if (sheet.grid?.weighted && !codec.holdsWeights?.(sheet)) {
      sheet.reportLoss(
        `${options.format} cannot hold the weights of this maze, so they are left out`,
      );
    }
    const chunks = codec.write(sheet);
    return sheet.grid ? whileUnchanged(sheet.grid, 'while it was being written', chunks) : chunks;
  }
  function format<Name extends FormatName>(
    maze: Maze | StreamedMaze,
    options: FormatOptions<Name>,
  ): Formatted<Name> {
    const bytes = concatenate([...formatChunks(maze, options)]);
    return (
      codecs[options.format].isBinary ? bytes : new TextDecoder().decode(bytes)
    ) as Formatted<Name>;
  }
  return { format, formatChunks };
}

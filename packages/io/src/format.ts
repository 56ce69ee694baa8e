import type { Maze, StreamedMaze } from '@mazeworks/core';
import { isShaped, needsSquares, whileUnchanged } from '@mazeworks/core/internal';
import { checkArgument, checkSize, is } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import type { Codec } from './formats/codec.js';
import type { FormatName } from './formats/names.js';
import { checkFormatName, type CodecTable, formats } from './formats/table.js';
import { ONE_WAY_ARROWS } from './text/sections.js';
import { isDrawing, reportLosses } from './writing/losses.js';
import { readableAgain } from './writing/read-back.js';
import { encode } from './writing/text.js';
import { toWritable, type WriteOptions } from './writing/writable-maze.js';

export interface FormatOptions<Name extends FormatName = FormatName> extends WriteOptions {
  readonly format: Name;
}

/** Bytes for `binary`, `png`, `npy` and `maz`, and text for the rest. */
export type Formatted<Name extends FormatName> = Name extends 'binary' | 'png' | 'npy' | 'maz'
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
  function formatChunks(given: Maze | StreamedMaze, options: FormatOptions): Iterable<Uint8Array> {
    checkArgument('options', options, is.object);
    checkFormatName(options.format, formats);
    const codec = codecs[options.format] as Codec & Required<Pick<Codec, 'write'>>;
    const maze = toWritable(given, options, codec.listsPath);
    if (maze.grid && isShaped(maze.grid) && !codec.holds?.shapes)
      throw needsSquares(`the ${options.format} format`, maze.grid);
    // Nothing but blocks could be read again past the limit of a grid.
    if (options.format !== 'binary') checkSize(maze);
    reportLosses(maze, options.format, codec.holds);
    function* written(): Iterable<Uint8Array> {
      yield* codec.write(maze);
      if (isDrawing(codec.holds) && maze.arrows.length > 0) yield encode(`${ONE_WAY_ARROWS}\n`);
    }
    const chunks = readableAgain(maze, written(), codec);
    return maze.grid ? whileUnchanged(maze.grid, 'while it was being written', chunks) : chunks;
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

// A drawing of tiles can often be read in two ways. Only the reader knows when, so the writer asks it.
import { MazeError } from '@mazeworks/core';
import { Bit, storageOf } from '@mazeworks/core/internal';
import { concatenate } from '@mazeworks/core/internal/collections';
import type { Codec } from '../formats/codec.js';
import type { ParseOptions } from '../options.js';
import { type ParsedMaze, readOnce } from '../parse.js';
import { isSameMaze } from '../same-maze.js';
import { Source } from '../source.js';
import { SIDE_RULING_OUT } from '../symbols/clues.js';
import { tileSize } from './headers.js';
import { encode } from './text.js';
import type { WritableMaze } from './writable-maze.js';

/** A larger file is not held in memory to be read again, and is taken to be in doubt. */
const MOST_TILES = 2 ** 26;

/** Puts the fewest of the format's headers before the chunks that make them read back, or else reports the doubt. */
export function* readableAgain(
  maze: WritableMaze,
  chunks: Iterable<Uint8Array>,
  { headers, doubt }: Codec,
): Iterable<Uint8Array> {
  const { rows, cols } = tileSize(maze);
  const choices = ['', ...(headers?.(maze) ?? [])];
  let least = choices.length - 1;
  let isSure = !(headers ?? doubt) || isPlainLattice(maze);
  if (isSure) least = 0;
  else if (rows * cols <= MOST_TILES) {
    const body = concatenate([...chunks]);
    const read = (header: string, options: ParseOptions = {}): ParsedMaze | undefined => {
      try {
        return readOnce(new Source(header ? concatenate([encode(header), body]) : body, options));
      } catch (error) {
        if (error instanceof MazeError) return undefined;
        throw error;
      }
    };
    const meant = read(choices[least], doubt?.options);
    const found = choices.findIndex((header) => {
      const maze = read(header);
      return maze && meant && isSameMaze(maze, meant);
    });
    [chunks, isSure, least] = [[body], found >= 0, found < 0 ? least : found];
  }
  if (!isSure && doubt) maze.reportLoss(doubt.loss);
  if (least > 0) yield encode(choices[least]);
  yield* chunks;
}

function isPlainLattice({ kind, rows, cols, openings, grid }: WritableMaze): boolean {
  const isLong =
    kind === 'walls' && 2 * Math.min(rows, cols) > SIDE_RULING_OUT.any && openings.length <= 2;
  return isLong && !(grid && storageOf(grid).cells.includes(Bit.Solid));
}

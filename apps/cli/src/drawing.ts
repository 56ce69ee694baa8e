import type { Grid, Maze, StreamedMaze } from '@mazeworks/core';
import { formatChunks, type FormatOptions } from '@mazeworks/io';
import { type PictureOptions, Scene, terminalFrame, terminalFrameSize } from '@mazeworks/render';
import { notice, UsageError } from './failure.js';
import { write } from './output.js';
import { isDrawing, type OutputFlags, type OutputFormat, TILE_WIDTHS } from './output-format.js';
import { hasPictureFlags, pictureChunks } from './picture.js';

interface DrawOptions
  extends Omit<FormatOptions, 'format'>, Pick<PictureOptions, 'points' | 'radius' | 'knowledge'> {
  readonly format: OutputFormat;
  readonly pixelPerTile?: boolean;
}

/** These draw a line between any two cells, even of tiles. */
const THIN_WALLED: readonly OutputFormat[] = ['walls', 'box', 'micromouse', 'underscore'];

/** More lines than anyone would scroll back through. */
const TALLEST_ON_TERMINAL = 1000;

/** Writes a maze to `--out` or standard output, unless that is a terminal too small for it. */
export async function writeMaze(
  maze: Maze | StreamedMaze,
  options: DrawOptions,
  flags: OutputFlags,
): Promise<void> {
  const { format, onLoss = notice } = options;
  const size = 'grid' in maze ? maze.grid : { ...maze, kind: 'walls' as const };
  if (format === 'npz')
    throw new UsageError('an .npz is for maze generate: one maze of tiles is .npy');
  if (flags.out === undefined && !fitsOutput(size, format)) {
    const place = process.stdout.isTTY ? 'this terminal' : 'a drawing in text';
    notice(
      `${size.rows} rows by ${size.cols} cols is too large for ${place}: save it with --out FILE`,
    );
  } else if (format === 'svg' || format === 'pdf' || (format === 'png' && !options.pixelPerTile)) {
    if (format === 'pdf' && (maze as Maze).grid.weighted)
      onLoss('pdf cannot hold the weights of this maze');
    await write(await pictureChunks(format, maze as Maze, options, flags), flags.out);
  } else if (hasPictureFlags(flags)) {
    throw new UsageError(
      '--heat-map, --cell-size, --color and --title are for pictures: add --out FILE.svg',
    );
  } else if (format === 'braille') {
    await write([frameOf(maze as Maze, options)]);
  } else {
    const isListed =
      format === 'tokens' || (format.startsWith('json') && options.metadata?.solution);
    if ((options.path ?? options.paths) && !isDrawing(format) && !isListed)
      notice(`${format} cannot show a path, so it holds the maze alone`);
    const separator = flags.out?.toLowerCase().endsWith('.csv') ? ',' : ' ';
    const length =
      format === 'binary' ? (size.rows * size.cols) / (size.kind === 'tiles' ? 8 : 4) : undefined;
    const chunksOf =
      format === 'png' ? (await import('@mazeworks/io/png')).formatChunks : formatChunks;
    await write(chunksOf(maze, { ...options, format, separator, onLoss }), flags.out, length);
  }
}

function frameOf(maze: Maze, { visited = [], path }: DrawOptions): string {
  const scene = new Scene(maze);
  for (const cell of visited) scene.apply({ action: 'visit', cell });
  scene.finish(path);
  return terminalFrame(scene);
}

/** Any format that can be read again fits a pipe or a file. */
export function fitsOutput(
  size: Pick<Grid, 'rows' | 'cols' | 'kind'>,
  format: OutputFormat,
): boolean {
  const { isTTY, columns } = process.stdout;
  const room = isTTY ? columns || 80 : TALLEST_ON_TERMINAL;
  if (format === 'braille') {
    const frame = terminalFrameSize(size as Grid);
    return frame.columns <= room && frame.lines <= TALLEST_ON_TERMINAL;
  }
  const { rows, cols, kind } = size;
  const tiles = (cells: number): number =>
    kind === 'walls' || THIN_WALLED.includes(format) ? 2 * cells + 1 : cells;
  const width = (tiles(cols) - 1) * (isDrawing(format) ? TILE_WIDTHS[format] : 0) + 1;
  return !isTTY || (width <= room && Math.max(tiles(rows), cols) <= TALLEST_ON_TERMINAL);
}

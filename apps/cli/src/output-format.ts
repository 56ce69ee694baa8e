import { extname } from 'node:path';
import type { Grid } from '@mazeworks/core';
import { type FormatName, formats, type ParsedMaze } from '@mazeworks/io';
import type { Command } from 'commander';
import { nameOption } from './arguments.js';
import { notice, UsageError } from './failure.js';
import { type PictureFlags, withPictures } from './picture.js';
import { type BookFlags, hasPageFlags } from './printing.js';

/** `braille` is how a maze with a shape is shown as text. It cannot be read again, so no flag names it. */
export type OutputFormat = FormatName | 'svg' | 'pdf' | 'npz' | 'braille';

export interface OutputFlags extends PictureFlags, BookFlags {
  out?: string;
  format?: OutputFormat;
}

const OUTPUTS: Partial<
  Record<OutputFormat, { readonly extension?: string; readonly binary: boolean }>
> = {
  ...formats,
  svg: { binary: false },
  pdf: { binary: true },
  npz: { binary: true },
};

/** Text under such a name would pass for a damaged file. */
const OTHER_BINARY =
  /^(jpe?g|jxl|gif|bmp|webp|tiff?|avif|hei[cf]|ico|tga|psd|p[bgpn]m|svgz|eps|zip|gz|tgz|bz2|xz|zst|7z|tar|rar|h5|hdf5|pkl|pickle|pth?|safetensors|tfrecords?|parquet|arrow|feather|mat|sqlite3?|docx?|xlsx?|pptx?|od[tspg]|epub|mp4|webm|glb|dwg|wasm|exe)$/;

export function withOutput(command: Command): Command {
  return withPictures(command)
    .optionsGroup('Output:')
    .option('--out <file>', 'write to a file, whose extension may pick the format')
    .addOption(nameOption('--format <name>', 'the format to write', OUTPUTS));
}

/** The flag decides, then the file's extension, then `fallback`. */
export function chooseFormat(flags: OutputFlags, fallback: OutputFormat): OutputFormat {
  const { out = '' } = flags;
  const extension = extname(out).slice(1).toLowerCase();
  if (!flags.format && OTHER_BINARY.test(extension))
    throw new UsageError(
      `.${extension} files cannot be written: pictures are .svg, .png or .pdf, and --format names the rest`,
    );
  if (!flags.format && /^tm[xj]$/.test(extension))
    notice(`the .${extension} format is only read, so ${out} is written as ${fallback}`);
  const names = Object.keys(OUTPUTS) as OutputFormat[];
  const format =
    flags.format ??
    names.find((name) => (OUTPUTS[name]?.extension ?? name) === extension) ??
    fallback;
  if (format !== 'pdf' && hasPageFlags(flags))
    throw new UsageError(
      'paper, margins, captions and mazes a page are for a PDF: add --out FILE.pdf',
    );
  if (format === 'pdf' && flags.cellSize !== undefined)
    throw new UsageError('a PDF fills its page, so it takes no --cell-size');
  if (flags.out === undefined && process.stdout.isTTY && OUTPUTS[format]?.binary)
    throw new UsageError(`${format} is not text, and would garble the terminal: add --out FILE`);
  return format;
}

/** Characters of text for each tile. Other formats are not drawings, and have no width to fit. */
export const TILE_WIDTHS = {
  walls: 2,
  box: 2,
  micromouse: 2,
  underscore: 1.5,
  matrix: 2,
  stars: 1,
  tiles: 1,
  braille: 2.5,
};

export function isStreamable(format: OutputFormat): boolean {
  return !['svg', 'png', 'pdf', 'npz', 'tokens', 'graph', 'dot'].includes(format);
}

export function isDrawing(format: OutputFormat): format is keyof typeof TILE_WIDTHS {
  return format in TILE_WIDTHS;
}

export function isShaped({
  shape = 'square',
  levels = 1,
}: Partial<Pick<Grid, 'shape' | 'levels'>>): boolean {
  return shape !== 'square' || levels > 1;
}

/** A drawing for people, and a file that opens again for programs. */
export function shapedFormat(
  { out }: OutputFlags,
  isForPeople = process.stdout.isTTY,
): OutputFormat {
  return isForPeople && out === undefined ? 'braille' : 'json';
}

/** The format that a maze came in, if that is a drawing which can show a path. */
export function drawingFormat({ format, grid }: ParsedMaze, flags: OutputFlags): OutputFormat {
  if (isShaped(grid)) return shapedFormat(flags, true);
  return isDrawing(format) ? format : grid.kind;
}

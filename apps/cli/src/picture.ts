import { distanceField, type Maze } from '@mazeworks/core';
import { type Colors, type PictureOptions, raster, svgChunks } from '@mazeworks/render';
import { type Command, InvalidArgumentError } from 'commander';
import { toNumber } from './arguments.js';
import type { Chunks } from './output.js';
import { fillCaption, type PageFlags, withPages } from './printing.js';

export interface PictureFlags extends PageFlags {
  heatMap?: true;
  cellSize?: number;
  color?: Partial<Colors>;
}

export function withPictures(command: Command): Command {
  return withPages(command)
    .optionsGroup('Pictures (--out x.svg, x.png or x.pdf):')
    .option('--heat-map', 'shade each cell by its distance from the start')
    .option('--cell-size <pixels>', 'the size of a cell', toNumber)
    .option(
      '--color <part=#hex>',
      'of background, wall, path, visited, start, goal, near or far; repeatable',
      addColor,
    )
    .option('--title <text>', 'the name of an SVG, or the heading of a PDF');
}

function addColor(text: string, earlier: Partial<Colors> = {}): Partial<Colors> {
  const match = /^(\w+)=#?(.+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Expected a part and a colour, such as path=#cc0000.');
  return { ...earlier, [match[1]]: `#${match[2]}` };
}

export function hasPictureFlags({ heatMap, cellSize, color, title }: PictureFlags): boolean {
  return (heatMap ?? cellSize ?? color ?? title) !== undefined;
}

export async function pictureChunks(
  format: 'svg' | 'png' | 'pdf',
  maze: Maze,
  drawn: Pick<PictureOptions, 'path' | 'paths' | 'points' | 'radius' | 'visited' | 'knowledge'>,
  { heatMap, cellSize, color, title, paper, margin, caption = '' }: PictureFlags,
): Promise<Chunks> {
  const heat =
    heatMap &&
    distanceField(maze.grid, {
      ...{ ...maze.rules, via: undefined, viaOrder: undefined },
      start: maze.starts,
    });
  const options: PictureOptions = { ...drawn, heat, cellSize, colors: color };
  if (format === 'svg') return svgChunks(maze, { ...options, title });
  if (format === 'pdf') {
    const { pdf } = await import('@mazeworks/print');
    return [
      pdf(maze, { ...options, title, paper, margin, caption: fillCaption(caption, maze, 1) }),
    ];
  }
  const { encodePng } = await import('@mazeworks/io/png');
  return [encodePng(raster(maze, options), maze)];
}

import type { Cell, Maze } from '@mazeworks/core';
import { isShaped, whileUnchanged } from '@mazeworks/core/internal';
import { is } from '@mazeworks/core/internal/checks';
import { withEmbeddedMaze } from '@mazeworks/io/internal/svg';
import type { Point } from './frame.js';
import { movingAgents } from './moving-agents.js';
import { type Layer, layOut, type Picture } from './picture.js';
import type { PictureOptions } from './style.js';

export interface SvgOptions extends PictureOptions {
  /** The picture's name, for screen readers and browser tabs. */
  readonly title?: string;
  /** The paths of many agents, along which the picture moves them. */
  readonly plan?: readonly Iterable<Cell>[];
}

/** XML parsers refuse an attribute of many megabytes, so a path holds no more shapes than this. */
const SHAPES_PER_PATH = 20_000;

/** Draws a maze as SVG, which also holds the maze itself. Runs of wall are merged, and all of one colour share a path. */
export function svg(maze: Maze, options: SvgOptions = {}): string {
  return [...svgChunks(maze, options)].join('');
}

/** The same text in pieces, for a maze too large for one string. */
export function svgChunks(maze: Maze, options: SvgOptions = {}): Iterable<string> {
  const picture = layOut(maze, options, { title: is.string, plan: is.array });
  const { grid } = maze;
  const title =
    typeof options.title === 'string'
      ? options.title
      : `Maze of ${grid.rows} by ${grid.cols} cells`;
  // It tells a reader not to look for square cells in the drawing.
  const shape = isShaped(grid) ? ` data-maze-shape="${grid.shape}"` : '';
  const agents = movingAgents(grid, options.plan || [], picture);
  const chunks = withEmbeddedMaze(
    elements(picture, title, shape, [...textsOf(picture), ...agents]),
    maze,
  );
  return whileUnchanged(grid, 'while it was being drawn', chunks);
}

function* elements(
  { width, height, background, layers }: Picture,
  title: string,
  attributes: string,
  onTop: readonly string[],
): Iterable<string> {
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"${attributes}>\n`;
  yield `<title>${escapeText(title)}</title>\n`;
  yield `<rect width="${width}" height="${height}" fill="${background}"/>\n`;
  for (const layer of layers) yield* elementsOf(layer);
  yield* onTop;
}

function textsOf({ notes, centre, cellSize }: Picture): string[] {
  return notes.flatMap(({ cell, text }) => {
    if (!text) return [];
    const [x, y] = centre(cell).map(short);
    const size = short(cellSize * Math.min(0.4, 1.3 / text.length));
    return `<text x="${x}" y="${y}" font-size="${size}" font-family="monospace" text-anchor="middle" dominant-baseline="central">${escapeText(text)}</text>\n`;
  });
}

function* elementsOf(layer: Layer): Iterable<string> {
  const fill = `fill="${layer.color}"`;
  const listed = (points: Point[]): string => points.map((point) => point.map(short)).join(' ');
  if (layer.kind === 'boxes') {
    yield* paths(fill, layer.boxes, ([x, y, across, down]) => `M${x} ${y}h${across}v${down}H${x}z`);
  } else if (layer.kind === 'areas') {
    yield* paths(fill, layer.polygons, (corners) => `M${listed(corners)}z`);
  } else if (layer.kind === 'marker') {
    const { round, centre, radius } = layer;
    const square = `x="${short(centre[0] - radius)}" y="${short(centre[1] - radius)}" width="${short(2 * radius)}" height="${short(2 * radius)}"`;
    yield `<rect ${square} rx="${short(round ? radius : radius / 4)}" ${fill}/>\n`;
  } else {
    const stroke = `fill="none" stroke="${layer.color}" stroke-width="${short(layer.width)}" stroke-linecap="round" stroke-linejoin="round"`;
    if (layer.kind === 'walls')
      yield* paths(stroke, layer.polylines, (points) => `M${listed(points)}`);
    else
      for (const points of layer.polylines)
        if (points.length > 1) yield `<polyline ${stroke} points="${listed(points)}"/>\n`;
  }
}

function* paths<Shape>(
  style: string,
  shapes: Iterable<Shape>,
  dataOf: (shape: Shape) => string,
): Iterable<string> {
  const data: string[] = [];
  const flush = (): string => `<path ${style} d="${data.splice(0).join('')}"/>\n`;
  for (const shape of shapes) if (data.push(dataOf(shape)) === SHAPES_PER_PATH) yield flush();
  if (data.length > 0) yield flush();
}

function short(value: number): number {
  return Number(value.toFixed(2));
}

/** XML has no way to write most control characters, U+FFFE, U+FFFF or half a surrogate pair. */
function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (glyph) => `&#${glyph.charCodeAt(0)};`);
}

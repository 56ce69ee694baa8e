// Paints an SVG with resvg, which has no access to files, addresses or fonts, and reads the picture.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { MazeError } from '@mazeworks/core';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { ambiguous, decoding, malformed, ParseError } from '../../parse-error.js';
import { checkPixelCount, type Image, imageOf } from '../../pictures/image.js';
import { readPicture } from '../../pictures/read.js';
import { isSameMaze } from '../../same-maze.js';
import type { Source } from '../../source.js';
import type { Read, Reading } from '../codec.js';
import { BINARY } from './binary.js';

/** The first painting has at least this many pixels, and each later one four times as many. */
const FEWEST_PIXELS = 2 ** 17;
const MOST_PIXELS_EXPONENT = 26;
/** A drawing that three paintings do not explain is only tried again if it has very many strokes. */
const PIXELS_A_BYTE = 32;
/** A line on the edge of the view box is half outside it, and is painted whole. */
const OVERHANG = 0.05;
/** resvg would pass over these, and paint other walls. */
const UNSUPPORTED_CSS =
  /var\((?=--)|non-scaling-stroke|:(not|is|where|has|nth-[a-z-]+)\(|:(last|only)-child|:\w+-of-type|@media (screen|all)|@supports|@layer/;
/** Text is not painted, so a letter may be an end that the picture lacks. */
const WRITTEN_END = />\s*([SEGAB]|start|end|goal|exit|finish)\s*<\/(text|tspan)>/i;

let ready: Promise<void> | undefined;

export async function load(text: string): Promise<Read> {
  if (/<(\w+:)?(feI|i)mage\b[^>]*href\s*=\s*["'](?!data:|#)/.test(text))
    throw malformed('the SVG shows a picture from elsewhere: read that picture itself');
  const unsupported = UNSUPPORTED_CSS.exec(text)?.[0].replace(/\($/, '()');
  if (unsupported)
    throw malformed(`the SVG uses ${unsupported}, which cannot be painted: save it as PNG`);
  await (ready ??= initWasm(fromBase64(BINARY)));
  return (source) => readDrawing(source, withNamespaces(text));
}

/** An SVG that is copied out of a page declares none. */
function withNamespaces(text: string): string {
  const declare = (name: string, path: string): string =>
    new RegExp(`\\s${name}\\s*=`).test(text) ? '' : ` ${name}="http://www.w3.org/${path}"`;
  const missing = declare('xmlns', '2000/svg') + declare('xmlns:xlink', '1999/xlink');
  return text.replace(/<svg(?=[\s>])/, `<svg${missing}`);
}

/** Too coarse a painting loses thin lines, so a reading is trusted only if twice the scale gives it too. */
function readDrawing(source: Source, text: string): Reading {
  const { width, height, paint } = decoding('SVG', () => canvasFor(text));
  const needed = Math.max(16 * FEWEST_PIXELS, PIXELS_A_BYTE * text.length);
  let zoom = 2 ** Math.ceil(Math.log2(FEWEST_PIXELS / (width * height)) / 2);
  let fault = ambiguous('the drawing shows another maze at each scale');
  for (let earlier: Reading | undefined; ; zoom *= 2) {
    const size = { rows: Math.ceil(height * zoom), cols: Math.ceil(width * zoom) };
    const pixels = size.rows * size.cols;
    if (pixels > Math.min((earlier ? 16 : 4) * needed, 2 ** MOST_PIXELS_EXPONENT)) throw fault;
    checkPixelCount(size, 'an SVG', MOST_PIXELS_EXPONENT, source.options.maxMemory);
    const image = decoding('SVG', () => paint(zoom));
    const trial = source.trial();
    try {
      const reading = checkTitle(readPicture(trial, image, { isScalable: true }), text);
      if (earlier && isSameMaze(earlier, reading)) {
        source.assumptions.push(...trial.assumptions);
        source.omitted.push(...trial.omitted);
        return WRITTEN_END.test(text) ? withTextUnread(source, reading) : reading;
      }
      earlier = reading;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      [fault, earlier] = [error, undefined];
    }
  }
}

function withTextUnread(source: Source, reading: Reading): Reading {
  if (reading.starts.length === 0 || reading.goals.length === 0)
    source.assumptions.push('text is not read, so the letters in the drawing mark no ends');
  return { ...reading, mayHideEnds: true };
}

function canvasFor(text: string): {
  width: number;
  height: number;
  paint: (zoom: number) => Image;
} {
  const opened = <Value>(zoom: number, use: (svg: InstanceType<typeof Resvg>) => Value): Value => {
    const svg = new Resvg(text, { fitTo: { mode: 'zoom', value: zoom }, shapeRendering: 1 });
    try {
      return use(svg);
    } finally {
      svg.free();
    }
  };
  const { isCropped, ...size } = opened(1, (svg) => {
    const box = svg.getBBox();
    if (!box) throw malformed('the SVG draws no lines or shapes');
    const { width, height } = isInView(box, text, svg) ? box : svg;
    if (!(width * height > 0)) throw new MazeError('invalid-size', 'the SVG has no area');
    return { width, height, isCropped: isInView(box, text, svg) };
  });
  const paint = (zoom: number): Image =>
    opened(zoom, (svg) => {
      const box = svg.getBBox();
      if (box && isCropped) svg.cropByBBox(box);
      const painting = svg.render();
      const { width: cols, height: rows, pixels } = painting;
      painting.free();
      return imageOf({ rows, cols }, unmultiplied(pixels), 4);
    });
  return { ...size, paint };
}

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Whether a viewer shows all that is drawn, or nearly. Without a size, it is taken to. */
function isInView(box: Box, text: string, size: Pick<Box, 'width' | 'height'>): boolean {
  const [root = ''] = /<svg\s[^>]*>/.exec(text) ?? [];
  const viewBox = /viewBox\s*=\s*["']\s*([^"']+)/
    .exec(root)?.[1]
    .split(/[\s,]+/)
    .map(Number);
  if (!viewBox && !/\swidth\s*=\s*["'][^%"']+["']/.test(root)) return true;
  const [x, y, width, height] = viewBox ?? [0, 0, size.width, size.height];
  const margins = [
    box.x - x,
    box.y - y,
    x + width - box.x - box.width,
    y + height - box.y - box.height,
  ];
  return margins.every((margin) => margin >= -OVERHANG * Math.max(width, height));
}

/** resvg multiplies each colour by its opacity. */
function unmultiplied(samples: Uint8Array): Uint8Array {
  for (let at = 0; at < samples.length; at += 4) {
    const alpha = samples[at + 3];
    for (let channel = at; alpha % 255 !== 0 && channel < at + 3; channel++)
      samples[channel] = (255 * samples[channel]) / alpha;
  }
  return samples;
}

/** A drawing of open ground shows no tiles, but the title of ours has their number. */
function checkTitle(reading: Reading, text: string): Reading {
  const [rows, cols] = /<title>Maze of (\d+) by (\d+) cells/.exec(text)?.slice(1).map(Number) ?? [];
  if (!rows || (rows === reading.grid.rows && cols === reading.grid.cols)) return reading;
  throw malformed(`the drawing does not show the ${rows} by ${cols} cells of its title`);
}

import { Grid } from '@mazeworks/core';
import { invalidOption } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import { encode } from 'fast-png';
import { encodeMaze } from '../binary/encode.js';
import { checksum } from '../binary/layout.js';
import type { Codec, Reading } from '../codec.js';
import { readDrawing } from '../png/drawing.js';
import { decodeImage, type Image, Tone } from '../png/pixels.js';
import type { Source } from '../reading/source.js';
import type { Sheet } from '../writing/sheet.js';
import { Tile, tileRows } from '../writing/tile-rows.js';
import { decodeWhole } from './binary.js';
import { pngPlaceholder } from './png-placeholder.js';

/** Rows of pixels, with one grey byte each or with red, green and blue. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly data: Uint8Array;
}

/** The text chunk that holds the pixels' checksum and the maze itself, as a `.maze` in base64. */
const KEYWORD = 'mazeworks';

/** Dark pixels are wall. Light, coloured and transparent ones are floor. */
export const png: Codec = { ...pngPlaceholder, read, write };

function read(source: Source): Reading {
  const image = decodeImage(source.bytes);
  return (
    embeddedMaze(image) ??
    readDrawing({ ...image, open: floorOf(image, source) }, source.assumptions)
  );
}

function floorOf({ tones }: Image, { options, assumptions }: Source): Uint8Array {
  const swapped =
    options.open === undefined ? undefined : { dark: 'light', light: 'dark' }[options.open];
  const wall = options.wall ?? swapped ?? options.open ?? 'dark';
  if (wall !== 'dark' && wall !== 'light')
    throw invalidOption('the wall or floor of a PNG', 'dark or light', wall);
  let tone = wall === 'dark' ? Tone.Dark : Tone.Light;
  if (!tones.includes(tone) && tones.includes(Tone.Colored)) {
    tone = Tone.Colored;
    assumptions.push('coloured pixels are wall');
  }
  for (let pixel = 0; pixel < tones.length; pixel++) tones[pixel] = Number(tones[pixel] !== tone);
  return tones;
}

/** Trusted only while the pixels are those that it was saved with. */
function embeddedMaze({ png: { text, data } }: Image): Reading | undefined {
  const [sum, base64 = ''] = (text[KEYWORD] as string | undefined)?.split(' ') ?? [];
  if (
    !(data instanceof Uint8Array) ||
    base64.length % 4 !== 0 ||
    /[^\w+/=]|_|=[^=]|===/.test(base64)
  )
    return undefined;
  if (base64 === '' || sum !== String(checksum(data))) return undefined;
  return decodeWhole(Uint8Array.from(atob(base64), (glyph) => glyph.charCodeAt(0)));
}

function write(sheet: Sheet): Uint8Array[] {
  const rows = Array.from(tileRows(sheet), (tiles) =>
    tiles.map((tile) => (tile === Tile.Wall ? 0 : 255)),
  );
  return [
    encodePicture(
      { width: rows[0].length, height: rows.length, channels: 1, data: concatenate(rows) },
      sheet,
    ),
  ];
}

/** Pixels cannot show weights or tell a start from a goal, so the maze is stored beside them. */
export function encodePicture(pixels: Pixels, sheet: Sheet): Uint8Array {
  const maze = new TextDecoder('utf-16').decode(
    Uint16Array.from(concatenate([...encodeMaze(sheet)])),
  );
  return encode({
    ...pixels,
    depth: 8,
    text: { [KEYWORD]: `${checksum(pixels.data)} ${btoa(maze)}` },
  });
}

/** Where there are transparent pixels, the rest are the shape. Otherwise the dark or coloured ones are. */
export function readPngMask(bytes: Uint8Array): Grid {
  const { rows, cols, tones } = decodeImage(bytes);
  const ground = tones.includes(Tone.Transparent) ? Tone.Transparent : Tone.Light;
  return Grid.fromTiles({ rows, cols, open: tones.map((tone) => Number(tone !== ground)) });
}

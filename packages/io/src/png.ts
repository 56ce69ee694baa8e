// The readers and writers of the main entry, with PNG among their formats.
import type { Grid, Maze } from '@mazeworks/core';
import { checkArgument, is } from '@mazeworks/core/internal/checks';
import { looksLikePng } from './formats/png/codec.js';
import { read, readPngMask } from './formats/png/read.js';
import { encodePicture, type Pixels, write } from './formats/png/write.js';
import { writersOf } from './format.js';
import { parseMask as parseTextMask } from './mask.js';
import { readersOf } from './parse.js';
import { CODECS } from './formats/table.js';
import { toBytes } from './text/characters.js';
import { toWritable } from './writing/writable-maze.js';

const WITH_PNG = { ...CODECS, png: { ...CODECS.png, read, write } };

export const { parse, parseStream } = /* @__PURE__ */ readersOf(WITH_PNG);
export const { format, formatChunks } = /* @__PURE__ */ writersOf(WITH_PNG);

/** Reads a shape for a generator's `mask` from text or from a PNG, one pixel a cell. */
export function parseMask(input: string | Uint8Array): Grid {
  const bytes = toBytes(input);
  return looksLikePng(bytes) ? readPngMask(bytes) : parseTextMask(bytes);
}

/** Saves a picture of a maze, such as `raster` in @mazeworks/render draws, so that `parse` reads it back. */
export function encodePng(pixels: Pixels, maze: Maze): Uint8Array {
  checkPixels(pixels);
  return encodePicture(pixels, toWritable(maze, {}));
}

function checkPixels(pixels: Pixels): void {
  checkArgument('pixels', pixels, is.object);
  const { width, height, channels, data } = pixels;
  checkArgument("the pixels' width", width, is.whole(1));
  checkArgument("the pixels' height", height, is.whole(1));
  checkArgument("the pixels' channels", channels, is.whole(1, 4));
  const length = width * height * channels;
  checkArgument("the pixels' data", data, [
    `${length} bytes`,
    (value) => ArrayBuffer.isView(value) && value.byteLength === length,
  ]);
}

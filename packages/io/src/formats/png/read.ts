import { fromBase64 } from '@exodus/bytes/base64.js';
import { Grid } from '@mazeworks/core';
import type { DecodedPng } from 'fast-png';
import { readPicture } from '../../pictures/read.js';
import { shapeOf, wallTone } from '../../pictures/tones.js';
import type { Source } from '../../source.js';
import { decodeWhole } from '../binary/codec.js';
import { checksum } from '#native';
import type { Reading } from '../codec.js';
import { decodeText, startsWith } from '../../text/characters.js';
import { parseJson } from '../json/codec.js';
import type { Fields } from '../json/layout.js';
import { readOwnJson } from '../json/read.js';
import { KEYWORD } from './codec.js';
import { decodePng } from './decode.js';

export function read(source: Source): Reading {
  const { png, image } = decodePng(source.bytes, source.options.maxMemory);
  // These options ask for another reading of the pixels than the one that was saved.
  const wantsPixels = wallTone(source.options) === 'light' || source.options.tileSize !== undefined;
  return (wantsPixels ? undefined : embeddedMaze(png)) ?? readPicture(source, image);
}

/** Trusted only while the pixels are those that it was saved with. */
function embeddedMaze({ text, data }: DecodedPng): Reading | undefined {
  const [sum, base64 = ''] = (text[KEYWORD] as string | undefined)?.split(' ') ?? [];
  if (!(data instanceof Uint8Array) || base64 === '' || sum !== String(checksum(data)))
    return undefined;
  let bytes;
  try {
    bytes = fromBase64(base64);
  } catch {
    return undefined;
  }
  return startsWith(bytes, '{')
    ? readOwnJson(parseJson(decodeText(bytes)) as Fields)
    : decodeWhole(bytes);
}

export function readPngMask(bytes: Uint8Array): Grid {
  const { image } = decodePng(bytes);
  return Grid.fromTiles({ rows: image.rows, cols: image.cols, open: shapeOf(image) });
}

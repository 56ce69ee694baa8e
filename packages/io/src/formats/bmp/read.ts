import { MazeError } from '@mazeworks/core';
import { decode } from 'bmp-ts';
import { decoding } from '../../parse-error.js';
import { imageOf, mostMegapixels } from '../../pictures/image.js';
import { readPicture } from '../../pictures/read.js';
import type { Source } from '../../source.js';
import type { Reading } from '../codec.js';

export function read(source: Source): Reading {
  if (typeof Buffer === 'undefined')
    throw new MazeError('unsupported', 'BMP is not read in a browser: save the picture as PNG');
  const { width, height, data } = decoding('BMP', () =>
    decode(Buffer.from(source.bytes), {
      toRGBA: true,
      maxResolutionInMP: mostMegapixels(source.options.maxMemory),
    }),
  );
  // A file without alpha comes back with 0 there.
  if (data.every((sample, at) => at % 4 < 3 || sample === 0))
    for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return readPicture(source, imageOf({ rows: height, cols: width }, data, 4));
}

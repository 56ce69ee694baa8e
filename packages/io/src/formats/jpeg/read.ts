import { decode } from 'jpeg-js';
import { decoding } from '../../parse-error.js';
import { imageOf, mostMegapixels } from '../../pictures/image.js';
import { readPicture } from '../../pictures/read.js';
import type { Source } from '../../source.js';
import type { Reading } from '../codec.js';

export function read(source: Source): Reading {
  const { width, height, data } = decoding('JPEG', () =>
    decode(source.bytes, {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      maxResolutionInMP: mostMegapixels(source.options.maxMemory),
      maxMemoryUsageInMB: Math.min(2048, (source.options.maxMemory || Infinity) / 2e6),
    }),
  );
  return readPicture(source, imageOf({ rows: height, cols: width }, data, 3));
}

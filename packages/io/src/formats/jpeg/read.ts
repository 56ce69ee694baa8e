import { decode } from 'jpeg-js';
import { decoding } from '../../parse-error.js';
import { imageOf } from '../../pictures/image.js';
import { readPicture } from '../../pictures/read.js';
import type { Source } from '../../source.js';
import type { Reading } from '../codec.js';

const LIMITS = { maxResolutionInMP: 64, maxMemoryUsageInMB: 2048 };

export function read(source: Source): Reading {
  const { width, height, data } = decoding('JPEG', () =>
    decode(source.bytes, {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      ...LIMITS,
    }),
  );
  return readPicture(source, imageOf({ rows: height, cols: width }, data, 3));
}

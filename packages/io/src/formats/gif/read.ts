import omggif from 'omggif';
import { decoding, malformed } from '../../parse-error.js';
import { checkPixelCount, imageOf } from '../../pictures/image.js';
import { readPicture } from '../../pictures/read.js';
import type { Source } from '../../source.js';
import type { Reading } from '../codec.js';

const TRAILER = 0x3b;

/** An animation may show a maze in the making, so the caller picks one of its frames. */
export function read(source: Source): Reading {
  // The library would return the part that it has.
  if (source.bytes.findLast((byte) => byte > 0x20) !== TRAILER)
    throw malformed('the GIF is cut short');
  const image = decoding('GIF', () => {
    const gif = new omggif.GifReader(source.bytes);
    const size = { rows: gif.height, cols: gif.width };
    const frames = Array.from({ length: gif.numFrames() }, (_, frame) => frame);
    const drawn = frames.slice(0, source.pick(frames, 'frames') + 1);
    checkPixelCount(size, 'a GIF', 26, source.options.maxMemory);
    const pixels = drawn
      .map((frame) => gif.frameInfo(frame))
      .reduce((sum, it) => sum + it.width * it.height, 0);
    checkPixelCount({ rows: 1, cols: Math.min(pixels, 2 ** 29) }, 'an animation', 28);
    const samples = new Uint8Array(4 * size.rows * size.cols);
    for (const frame of drawn) gif.decodeAndBlitFrameRGBA(frame, samples);
    return imageOf(size, samples, 4);
  });
  return readPicture(source, image);
}

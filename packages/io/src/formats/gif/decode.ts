import { decodeAnimated, initSync } from '@discourse/gif/codec/pkg/squoosh_gif.js';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { concatenate } from '@mazeworks/core/internal/collections';
import omggif from 'omggif';
import { decoding, malformed } from '../../parse-error.js';
import type { Decode } from '../../pictures/decoders.js';
import { checkPixelCount, imageOf } from '../../pictures/image.js';
import { BINARY } from './binary.js';

const TRAILER = 0x3b;

export function load(): Decode {
  initSync({ module: fromBase64(BINARY) });
  return decode;
}

/**
 * An animation may show a maze in the making, so the caller picks one of its frames. omggif only lists
 * them: its own decoder can loop for ever on damaged data, and does not dispose of earlier frames.
 */
const decode: Decode = (source, toImage = imageOf) =>
  decoding('GIF', () => {
    const { bytes, options } = source;
    if (bytes.findLast((byte) => byte > 0x20) !== TRAILER) throw malformed('the GIF is cut short');
    const gif = new omggif.GifReader(bytes);
    const size = { rows: gif.height, cols: gif.width };
    const frames = Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame));
    if (frames.length === 0) throw malformed('the GIF has no picture');
    const last = source.pick(frames, 'frames');
    checkPixelCount(size, 'a GIF', 26, options.maxMemory);
    // Every frame up to that one is decoded whole.
    const drawn = frames.indexOf(last) + 1;
    checkPixelCount({ rows: drawn, cols: size.rows * size.cols }, 'an animation', 28);
    if (frames.some((it) => it.x + it.width > gif.width || it.y + it.height > gif.height))
      throw malformed('a frame of the GIF lies outside its picture');
    const end = last.data_offset + last.data_length;
    const decoded = decodeFrames(concatenate([bytes.subarray(0, end), Uint8Array.of(TRAILER)]));
    try {
      return toImage(size, decoded[drawn - 1].imageData.data, 4);
    } finally {
      for (const frame of decoded) frame.free();
    }
  });

/** The library's own message says nothing to a user. */
function decodeFrames(bytes: Uint8Array): ReturnType<typeof decodeAnimated> {
  try {
    return decodeAnimated(bytes);
  } catch {
    throw malformed('the GIF is damaged: its pixels cannot be unpacked');
  }
}

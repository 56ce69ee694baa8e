import { checkSize } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import { decode as decodeSamples, type DecodedPng } from 'fast-png';
import { checkMemory, decoding, malformed } from '../../parse-error.js';
import type { Decode } from '../../pictures/decoders.js';
import { type Color, colorOf, greys, type Image, imageOf } from '../../pictures/image.js';
import { viewOf } from '../../bytes.js';
import { chunksOf, Header } from './chunks.js';
import { decodeInterlaced, needsOwnInterlacing } from './interlaced.js';

/** Deflate cannot do better than this. */
const BEST_COMPRESSION = 1032;
const RGB = 2;

export const decode: Decode = ({ bytes, options }, toImage) =>
  decodePng(bytes, options.maxMemory, toImage).image;

/** `png` has the samples as they were stored, and the file's text chunks. */
export function decodePng(
  bytes: Uint8Array,
  maxMemory?: number,
  toImage = imageOf,
): { png: DecodedPng; image: Image } {
  if (bytes.length < Header.End) throw malformed('the PNG is cut short inside its header');
  const size = {
    rows: viewOf(bytes).getUint32(Header.Height),
    cols: viewOf(bytes).getUint32(Header.Width),
  };
  checkSize(size);
  if ((size.rows * size.cols * bytes[Header.Depth]) / 8 > bytes.length * BEST_COMPRESSION) {
    throw malformed(
      `the PNG claims ${size.cols} by ${size.rows} pixels, more than ${bytes.length} bytes can hold`,
    );
  }
  const bits = [1, 0, 3, 1, 2, 0, 4][bytes[Header.ColorType]] * bytes[Header.Depth];
  checkMemory(size.rows * size.cols * (5 + (3 * bits) / 8), maxMemory);
  return decoding('PNG', () => {
    if (needsOwnInterlacing(bytes)) {
      const { png, pixels } = decodeInterlaced(bytes, size, indexesOf);
      return { png, image: { ...size, pixels, palette: paletteOf(png) } };
    }
    const png =
      bytes[Header.ColorType] === RGB ? decodeRgb(bytes) : decodeSamples(bytes, { checkCrc: true });
    if (png.channels === 1)
      return { png, image: { ...size, pixels: indexesOf(png), palette: paletteOf(png) } };
    const samples = png.transparency ? withAlpha(png, png.transparency) : png.data;
    return {
      png,
      image: toImage(size, samples, png.transparency ? 4 : png.channels, 2 ** png.depth - 1),
    };
  });
}

/** fast-png takes the three samples of a transparent colour for three pixels, and refuses a smaller picture. */
function decodeRgb(bytes: Uint8Array): DecodedPng {
  const key = [...chunksOf(bytes)].find(({ type }) => type === 'tRNS');
  if (!key) return decodeSamples(bytes);
  const png = decodeSamples(concatenate([bytes.subarray(0, key.from), bytes.subarray(key.to)]));
  return {
    ...png,
    transparency: Uint16Array.from([0, 2, 4], (at) => viewOf(key.data).getUint16(at)),
  };
}

function withAlpha({ data, depth }: DecodedPng, key: Uint16Array): Uint16Array {
  const samples = new Uint16Array((data.length / 3) * 4);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    for (let channel = 0; channel < 3; channel++) {
      samples[to + channel] = data[from + channel];
      if (data[from + channel] !== key[channel]) samples[to + 3] = 2 ** depth - 1;
    }
  }
  return samples;
}

function paletteOf({ palette, depth, transparency }: DecodedPng): Color[] {
  return greys(2 ** depth - 1).map((grey, value) => {
    const [red, green, blue, alpha] = palette?.[value] ?? [];
    if (palette?.[value]) return colorOf(red, green, blue, alpha);
    return transparency?.[0] === value ? undefined : grey;
  });
}

/** One number a pixel. Depths below 8 pack several into a byte. */
function indexesOf({ width, height, data, depth }: DecodedPng): Uint8Array | Uint16Array {
  if (depth >= 8) return data as Uint8Array | Uint16Array;
  const pixels = new Uint8Array(width * height);
  const stride = Math.ceil((width * depth) / 8);
  for (let row = 0; row < height; row++) {
    for (let col = 0, bit = 0; col < width; col++, bit += depth)
      pixels[row * width + col] =
        (data[row * stride + (bit >>> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  }
  return pixels;
}

import { MazeError } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';
import { decode, type DecodedPng } from 'fast-png';
import { viewOf } from '../binary/layout.js';
import { malformed } from '../parse-error.js';
import { decodeInterlaced, needsOwnInterlacing } from './interlaced.js';

/** What a pixel looks like, as far as a maze is concerned. */
export const enum Tone {
  Light,
  /** Black or dark grey. */
  Dark,
  Colored,
  Transparent,
}

export interface Image extends Size {
  /** A `Tone` for each pixel, row by row. */
  readonly tones: Uint8Array;
  /** The samples as they were stored, and the file's text chunks. */
  readonly png: DecodedPng;
}

/** Deflate cannot do better than this. */
const BEST_COMPRESSION = 1032;

export function decodeImage(bytes: Uint8Array): Image {
  if (bytes.length < 33) throw malformed('the PNG is cut short inside its header');
  const size = { rows: viewOf(bytes).getUint32(20), cols: viewOf(bytes).getUint32(16) };
  checkSize(size);
  if ((size.rows * size.cols * bytes[24]) / 8 > bytes.length * BEST_COMPRESSION) {
    throw malformed(
      `the PNG claims ${size.cols} by ${size.rows} pixels, more than ${bytes.length} bytes can hold`,
    );
  }
  try {
    if (needsOwnInterlacing(bytes)) return { ...size, ...decodeInterlaced(bytes, size, tonesOf) };
    const png = decode(bytes, { checkCrc: true });
    return { ...size, png, tones: tonesOf(png) };
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw malformed(`the PNG is damaged or cut short (${(error as Error).message})`);
  }
}

function toneOf(red: number, green: number, blue: number, alpha = 255): Tone {
  if (alpha < 128) return Tone.Transparent;
  const most = Math.max(red, green, blue);
  if (most - Math.min(red, green, blue) >= 64) return Tone.Colored;
  return most < 128 ? Tone.Dark : Tone.Light;
}

function tonesOf(png: DecodedPng): Uint8Array {
  const { width, height, data, depth, channels, palette, transparency } = png;
  const tones = new Uint8Array(width * height);
  const scale = 255 / (2 ** depth - 1);
  if (channels === 1) {
    const byValue = Uint8Array.from({ length: 2 ** depth }, (_, value) => {
      const [red, green, blue, alpha] = palette?.[value] ?? Array<number>(3).fill(value * scale);
      return !palette && transparency?.[0] === value
        ? Tone.Transparent
        : toneOf(red, green, blue, alpha);
    });
    const perByte = Math.max(1, 8 / depth);
    const stride = Math.ceil(width / perByte);
    for (let row = 0; row < height; row++) {
      unpackRow(
        data.subarray(row * stride, (row + 1) * stride),
        depth,
        byValue,
        tones.subarray(row * width, (row + 1) * width),
      );
    }
    return tones;
  }
  const step = channels > 2 ? 1 : 0;
  for (let pixel = 0, at = 0; pixel < tones.length; pixel++, at += channels) {
    const [red, green, blue] = [data[at], data[at + step], data[at + 2 * step]];
    const isKeyedOut =
      transparency?.[0] === red && transparency[1] === green && transparency[2] === blue;
    const alpha = channels % 2 === 0 ? data[at + channels - 1] * scale : isKeyedOut ? 0 : 255;
    tones[pixel] = toneOf(red * scale, green * scale, blue * scale, alpha);
  }
  return tones;
}

function unpackRow(
  samples: ArrayLike<number>,
  depth: number,
  byValue: Uint8Array,
  tones: Uint8Array,
): void {
  for (let col = 0; col < tones.length; col++) {
    const bit = col * depth;
    tones[col] =
      byValue[
        depth >= 8
          ? samples[col]
          : (samples[bit >>> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1)
      ];
  }
}

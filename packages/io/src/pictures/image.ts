import { MazeError } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';

import { checkMemory } from '../parse-error.js';

/** Red, green and blue from 0 to 255. Undefined is transparent. */
export type Color = readonly [number, number, number] | undefined;

/** A picture as indexes into a palette, so that what a colour means is worked out only once. */
export interface Image extends Size {
  readonly pixels: Uint8Array | Uint16Array;
  readonly palette: readonly Color[];
}

const TRANSPARENT = 1 << 15;

/** The decoder's samples, the indexes, and the tones of a few ways to see the picture. */
const BYTES_A_PIXEL = 16;

/** Refuses a picture by its header, before it is decoded. */
export function checkPixelCount(
  size: Size,
  what: string,
  exponent: number,
  maxMemory?: number,
): void {
  checkSize(size);
  if (size.rows * size.cols > 2 ** exponent)
    throw new MazeError('too-large', `${what} is read up to 2^${exponent} pixels`);
  checkMemory(BYTES_A_PIXEL * size.rows * size.cols, maxMemory);
}

/** For the decoders that check the header themselves. */
export function mostMegapixels(maxMemory?: number): number {
  return Math.min(64, (maxMemory || Infinity) / BYTES_A_PIXEL / 1e6);
}

/** A colour that is partly transparent is seen over white. */
export function colorOf(red: number, green: number, blue: number, alpha = 255): Color {
  const over = (value: number): number => 255 - ((255 - value) * alpha) / 255;
  return alpha < 32 ? undefined : [over(red), over(green), over(blue)];
}

export function greys(most: number): Color[] {
  return Array.from({ length: most + 1 }, (_, value) =>
    colorOf(...([1, 1, 1].fill((255 * value) / most) as [number, number, number])),
  );
}

/** From grey and alpha, RGB or RGBA. Five bits a channel are enough to tell wall from floor. */
export function imageOf(
  size: Size,
  samples: ArrayLike<number>,
  channels: number,
  most = 255,
): Image {
  const pixels = new Uint16Array(size.rows * size.cols);
  const step = channels > 2 ? 1 : 0;
  const scale = 255 / most;
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels) {
    const opacity = channels % 2 === 0 ? samples[at + channels - 1] / most : 1;
    const [gain, white] = [scale * opacity, 255.5 - 255 * opacity];
    const red = (white + gain * samples[at]) >> 3;
    const green = (white + gain * samples[at + step]) >> 3;
    const blue = (white + gain * samples[at + 2 * step]) >> 3;
    pixels[pixel] = opacity < 1 / 8 ? TRANSPARENT : (red << 10) | (green << 5) | blue;
  }
  const palette = new Array<Color>(TRANSPARENT + 1).fill(undefined);
  const widen = (bits: number): number => ((bits & 31) * 255) / 31;
  for (const index of pixels) {
    if (index !== TRANSPARENT)
      palette[index] ??= [widen(index >> 10), widen(index >> 5), widen(index)];
  }
  return { rows: size.rows, cols: size.cols, pixels, palette };
}

/** The same with no colour, but with the exact mean of each pixel's channels. */
export const greyImageOf = (
  ...[{ rows, cols }, samples, channels, most = 255]: Parameters<typeof imageOf>
): Image => {
  const step = channels > 2 ? 1 : 0;
  const palette = [...greys(3 * 255), undefined];
  const pixels = new Uint16Array(rows * cols).map((_, pixel) => {
    const at = pixel * channels;
    if (channels % 2 === 0 && samples[at + channels - 1] < most) return palette.length - 1;
    return Math.round(((samples[at] + samples[at + step] + samples[at + 2 * step]) * 255) / most);
  });
  return { rows, cols, pixels, palette };
};

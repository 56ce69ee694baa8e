// fast-png misplaces the pixels of an interlaced image of fewer than 8 bits. Each of the seven
// passes is an ordinary image, though, so they are handed to it one by one.
import type { Size } from '@mazeworks/core/internal';
import { concatenate } from '@mazeworks/core/internal/collections';
import { decode, type DecodedPng } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';
import { checksum, viewOf } from '../binary/layout.js';

/** Adam7: the first column and row of each pass, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const [DEPTH, INTERLACE] = [24, 28];

export function needsOwnInterlacing(bytes: Uint8Array): boolean {
  return bytes[INTERLACE] === 1 && bytes[DEPTH] < 8;
}

export function decodeInterlaced(
  bytes: Uint8Array,
  { rows, cols }: Size,
  tonesOf: (png: DecodedPng) => Uint8Array,
): { png: DecodedPng; tones: Uint8Array } {
  const { head, data } = splitChunks(bytes);
  const scanlines = unzlibSync(data);
  const tones = new Uint8Array(rows * cols);
  let offset = 0;
  const passes = PASSES.filter(([left, top]) => left < cols && top < rows).map(
    ([left, top, across, down]) => {
      const [width, height] = [Math.ceil((cols - left) / across), Math.ceil((rows - top) / down)];
      const end = offset + height * (1 + Math.ceil((width * bytes[DEPTH]) / 8));
      if (end > scanlines.length) throw new Error('pixels are missing');
      viewOf(head).setUint32(16, width);
      viewOf(head).setUint32(20, height);
      head[INTERLACE] = 0;
      const png = decode(
        concatenate([
          head,
          chunk('IDAT', zlibSync(scanlines.subarray(offset, end), { level: 0 })),
          chunk('IEND'),
        ]),
      );
      offset = end;
      tonesOf(png).forEach((tone, index) => {
        tones[(top + Math.floor(index / width) * down) * cols + left + (index % width) * across] =
          tone;
      });
      return png;
    },
  );
  return { png: passes[0], tones };
}

/** Everything before the pixels, and the pixels' compressed data. */
function splitChunks(bytes: Uint8Array): { head: Uint8Array; data: Uint8Array } {
  const view = viewOf(bytes);
  const parts: Uint8Array[] = [];
  let headEnd = 0;
  for (let at = 8; ;) {
    const end = at + 8 + view.getUint32(at);
    if (checksum(bytes.subarray(at + 4, end)) !== view.getInt32(end))
      throw new Error('a checksum is wrong');
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') return { head: bytes.slice(0, headEnd), data: concatenate(parts) };
    if (type === 'IDAT') parts.push(bytes.subarray(at + 8, end));
    at = end + 4;
    if (parts.length === 0) headEnd = at;
  }
}

/** Its checksum is left blank, as nothing verifies it. */
function chunk(type: string, data: Uint8Array = new Uint8Array(0)): Uint8Array {
  const bytes = concatenate([
    new Uint8Array(4),
    new TextEncoder().encode(type),
    data,
    new Uint8Array(4),
  ]);
  viewOf(bytes).setUint32(0, data.length);
  return bytes;
}

// fast-png misplaces the pixels of an interlaced image of fewer than 8 bits. Each of the seven
// passes is an ordinary image, though, so they are handed to it one by one.
import type { Size } from '@mazeworks/core/internal';
import { concatenate } from '@mazeworks/core/internal/collections';
import { decode, type DecodedPng } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';
import { viewOf } from '../../bytes.js';
import { chunk, chunksOf, Header } from './chunks.js';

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

export function needsOwnInterlacing(bytes: Uint8Array): boolean {
  return bytes[Header.Interlace] === 1 && bytes[Header.Depth] < 8;
}

export function decodeInterlaced(
  bytes: Uint8Array,
  { rows, cols }: Size,
  indexesOf: (png: DecodedPng) => Uint8Array | Uint16Array,
): { png: DecodedPng; pixels: Uint8Array } {
  const parts = [...chunksOf(bytes)].filter(({ type }) => type === 'IDAT');
  const head = bytes.slice(0, parts[0].from);
  const scanlines = unzlibSync(concatenate(parts.map(({ data }) => data)));
  const pixels = new Uint8Array(rows * cols);
  let offset = 0;
  const passes = PASSES.filter(([left, top]) => left < cols && top < rows).map(
    ([left, top, across, down]) => {
      const [width, height] = [Math.ceil((cols - left) / across), Math.ceil((rows - top) / down)];
      const end = offset + height * (1 + Math.ceil((width * bytes[Header.Depth]) / 8));
      if (end > scanlines.length) throw new Error('pixels are missing');
      viewOf(head).setUint32(Header.Width, width);
      viewOf(head).setUint32(Header.Height, height);
      head[Header.Interlace] = 0;
      const png = decode(
        concatenate([
          head,
          chunk('IDAT', zlibSync(scanlines.subarray(offset, end), { level: 0 })),
          chunk('IEND'),
        ]),
      );
      offset = end;
      indexesOf(png).forEach((value, index) => {
        pixels[(top + Math.floor(index / width) * down) * cols + left + (index % width) * across] =
          value;
      });
      return png;
    },
  );
  return { png: passes[0], pixels };
}

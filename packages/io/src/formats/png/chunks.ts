import { concatenate } from '@mazeworks/core/internal/collections';
import { checksum } from '#native';
import { viewOf } from '../../bytes.js';

/** Offsets of the header's fields in the file. */
export const enum Header {
  Width = 16,
  Height = 20,
  Depth = 24,
  ColorType = 25,
  Interlace = 28,
  End = 33,
}

/** Each chunk's type and data, and where it begins and ends. */
export function* chunksOf(
  bytes: Uint8Array,
): Iterable<{ type: string; data: Uint8Array; from: number; to: number }> {
  const view = viewOf(bytes);
  for (let from = 8, type = ''; type !== 'IEND';) {
    const end = from + 8 + view.getUint32(from);
    if (checksum(bytes.subarray(from + 4, end)) !== view.getInt32(end))
      throw new Error('a checksum is wrong');
    type = String.fromCharCode(...bytes.subarray(from + 4, from + 8));
    yield { type, data: bytes.subarray(from + 8, end), from, to: end + 4 };
    from = end + 4;
  }
}

/** Its checksum is left blank, as nothing verifies it. */
export function chunk(type: string, data: Uint8Array = new Uint8Array(0)): Uint8Array {
  const bytes = concatenate([
    new Uint8Array(4),
    new TextEncoder().encode(type),
    data,
    new Uint8Array(4),
  ]);
  viewOf(bytes).setUint32(0, data.length);
  return bytes;
}

import { MazeError } from '@mazeworks/core';
import { startsWith } from '../binary/layout.js';
import type { Codec } from '../codec.js';

export function looksLikePng(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x89, 0x50, 0x4e, 0x47]);
}

export function refusePng(): never {
  throw new MazeError('unsupported', 'for PNG, import from @mazeworks/io/png');
}

/** Stands for PNG in the main entry, so that users of text alone bundle no image decoder. */
export const pngPlaceholder: Codec = {
  summary: 'a picture: one pixel a tile, or a drawn lattice',
  extension: 'png',
  isBinary: true,
  holdsWeights: () => true,
  recognizes: ({ bytes }) => looksLikePng(bytes),
  read: refusePng,
  write: refusePng,
};

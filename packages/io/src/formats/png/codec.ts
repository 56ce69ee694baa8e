import { startsWith } from '../../text/characters.js';
import { EVERYTHING } from '../../writing/losses.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export function looksLikePng(bytes: Uint8Array): boolean {
  return startsWith(bytes, '\x89PNG');
}

export const refusePng = /* @__PURE__ */ importedFrom('png', 'PNG');

export const png: Codec = {
  summary: 'a picture: one pixel a tile, or a drawn lattice',
  extension: 'png',
  isBinary: true,
  holds: { ...EVERYTHING, shapes: undefined },
  recognizes: ({ bytes }) => looksLikePng(bytes),
  read: refusePng,
  write: refusePng,
};

/** The text chunk that holds the pixels' checksum and the maze itself in base64: a `.maze`. Older files have JSON for a shape. */
export const KEYWORD = 'mazeworks';

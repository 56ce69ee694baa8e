import { decodeMaze } from './decode.js';
import { encodeMaze } from './encode.js';
import { MAGIC } from './layout.js';
import { startsWith } from '../../text/characters.js';
import { EVERYTHING } from '../../writing/losses.js';
import type { Codec, Reading } from '../codec.js';

/** The compact `.maze` file: two bits a square cell at most, versioned and checksummed. */
export const binary: Codec = {
  summary: 'compact .maze files, at most 2 bits a cell',
  extension: 'maze',
  isBinary: true,
  holds: EVERYTHING,
  recognizes: ({ bytes }) => looksBinary(bytes),
  read: ({ bytes, options }) => decodeWhole(bytes, options.maxMemory),
  write: encodeMaze,
};

/** Judges by the name alone, so that a file whose line ending was converted is told so. */
export function looksBinary(bytes: Uint8Array): boolean {
  return startsWith(bytes, MAGIC.slice(0, 5));
}

export function decodeWhole(bytes: Uint8Array, maxMemory?: number): Reading {
  const decoder = decodeMaze({ byteLength: bytes.length, maxMemory });
  let offset = 0;
  let request = decoder.next();
  while (!request.done) request = decoder.next(bytes.subarray(offset, (offset += request.value)));
  return request.value;
}

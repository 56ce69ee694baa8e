import { startsWith } from '../../text/characters.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const gif: Codec = {
  summary: 'a GIF picture',
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, 'GIF87a') || startsWith(bytes, 'GIF89a'),
  read: importedFrom('any', 'GIF'),
};

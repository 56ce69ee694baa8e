import { startsWith } from '../../text/characters.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const bmp: Codec = {
  summary: 'a BMP picture',
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, 'BM') && bytes[17] === 0,
  read: importedFrom('any', 'BMP'),
};

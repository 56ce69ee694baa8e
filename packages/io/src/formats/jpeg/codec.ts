import { startsWith } from '../../text/characters.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const jpeg: Codec = {
  summary: 'a JPEG picture',
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, '\xff\xd8\xff'),
  read: importedFrom('any', 'JPEG'),
};

import { startsWith } from '../../text/characters.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const npy: Codec = {
  summary: 'a NumPy array',
  bytesPerByte: 12,
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, '\x93NUMPY'),
  read: importedFrom('any', 'NumPy arrays'),
};

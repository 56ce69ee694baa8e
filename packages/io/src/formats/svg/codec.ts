import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const svg: Codec = {
  summary: 'an SVG drawing',
  bytesPerByte: 60,

  recognizes: ({ head }) => /^\s*</.test(head) && /<svg[\s>]/.test(head),
  read: importedFrom('any', 'SVG'),
};

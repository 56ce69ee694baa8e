import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const pnm: Codec = {
  summary: 'a PGM, PBM or PPM picture',
  isBinary: true,
  recognizes: ({ head }) => /^P[1-6]\s+\d+\s+\d+(\s|$)/.test(head.replace(/#.*/g, ' ')),
  read: importedFrom('any', 'PGM, PBM and PPM'),
};

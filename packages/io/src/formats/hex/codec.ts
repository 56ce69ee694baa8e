import { readSymbolText } from '../../symbols/read.js';
import type { Codec } from '../codec.js';

/** A number from 0 to 15 for each cell, with a bit for each of its walls. */
export const hex: Codec = {
  summary: 'a code from 0 to F for the walls of each cell',
  read: readSymbolText,
};

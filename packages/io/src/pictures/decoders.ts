import type { Source } from '../source.js';
import type { Image, imageOf } from './image.js';

/** `toImage` is for samples that the file does not index itself. */
export type Decode = (source: Source, toImage?: typeof imageOf) => Image;

/** Each library is loaded when its format is first met. */
export const DECODERS = {
  png: async (): Promise<Decode> => (await import('../formats/png/decode.js')).decode,
  jpeg: async (): Promise<Decode> => (await import('../formats/jpeg/decode.js')).decode,
  gif: async (): Promise<Decode> => (await import('../formats/gif/decode.js')).load(),
  bmp: async (): Promise<Decode> => (await import('../formats/bmp/decode.js')).decode,
  pnm: async (): Promise<Decode> => (await import('../formats/pnm/decode.js')).decode,
};

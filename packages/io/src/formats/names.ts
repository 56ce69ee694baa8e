// Spelled out, so that the public types do not reach into the codecs.

/** The formats that are written. */
export type FormatName =
  | 'binary'
  | 'png'
  | 'jsonl'
  | 'json'
  | 'movingai'
  | 'micromouse'
  | 'maz'
  | 'num'
  | 'box'
  | 'walls'
  | 'underscore'
  | 'matrix'
  | 'tiles'
  | 'stars'
  | 'npy'
  | 'tokens'
  | 'graph'
  | 'dot';

/** Those, and the formats that are only read. */
export type InputFormatName =
  | FormatName
  | 'jpeg'
  | 'gif'
  | 'bmp'
  | 'pnm'
  | 'svg'
  | 'tiled'
  | 'ros'
  | 'npz'
  | 'pyamaze'
  | 'hex'
  | 'dashes';

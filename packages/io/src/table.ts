import { invalidOption } from '@mazeworks/core/internal/checks';
import type { Codec } from './codec.js';
import { binary } from './codecs/binary.js';
import { box } from './codecs/box.js';
import { dot, graph } from './codecs/graph.js';
import { json, jsonl } from './codecs/json.js';
import { matrix } from './codecs/matrix.js';
import { micromouse } from './codecs/micromouse.js';
import { movingai } from './codecs/movingai.js';
import { pngPlaceholder } from './codecs/png-placeholder.js';
import { stars } from './codecs/stars.js';
import { tiles } from './codecs/tiles.js';
import { underscore } from './codecs/underscore.js';
import { walls } from './codecs/walls.js';

/** In the order of detection: a format that is easy to tell goes before one that accepts more. */
export const CODECS: CodecTable = {
  binary,
  png: pngPlaceholder,
  jsonl,
  json,
  movingai,
  micromouse,
  box,
  walls,
  underscore,
  matrix,
  tiles,
  stars,
  graph,
  dot,
};

// Spelled out, so that the public types do not reach into the codecs.
export type FormatName =
  | 'binary'
  | 'png'
  | 'jsonl'
  | 'json'
  | 'movingai'
  | 'micromouse'
  | 'box'
  | 'walls'
  | 'underscore'
  | 'matrix'
  | 'tiles'
  | 'stars'
  | 'graph'
  | 'dot';
export type CodecTable = Readonly<Record<FormatName, Codec>>;

export interface FormatInfo {
  readonly summary: string;
  /** The file extension that stands for this format, if one does. */
  readonly extension: string | undefined;
  /** Every format can be written, but not all can be read. */
  readonly readable: boolean;
  /** It is bytes, not text. */
  readonly binary: boolean;
}

/** Every format by name. */
export const formats = Object.fromEntries(
  Object.entries(CODECS).map(([name, { summary, extension, read, isBinary = false }]) => [
    name,
    { summary, extension, readable: read !== undefined, binary: isBinary },
  ]),
) as Readonly<Record<FormatName, FormatInfo>>;

export function codecNamed(codecs: CodecTable, name: FormatName): Codec {
  if (typeof name === 'string' && Object.hasOwn(codecs, name)) return codecs[name];
  throw invalidOption('format', `one of ${Object.keys(codecs).join(', ')}`, name);
}

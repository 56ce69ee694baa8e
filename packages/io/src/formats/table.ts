import { invalidOption } from '@mazeworks/core/internal/checks';
import { isDrawing } from '../writing/losses.js';
import { binary } from './binary/codec.js';
import { bmp } from './bmp/codec.js';
import { box } from './box/codec.js';
import type { Codec } from './codec.js';
import { dashes } from './dashes/codec.js';
import { gif } from './gif/codec.js';
import { dot, graph } from './graph/codec.js';
import { hex } from './hex/codec.js';
import { jpeg } from './jpeg/codec.js';
import { json, jsonl } from './json/codec.js';
import { matrix } from './matrix/codec.js';
import { maz } from './maz/codec.js';
import { micromouse } from './micromouse/codec.js';
import { movingai } from './movingai/codec.js';
import type { FormatName, InputFormatName } from './names.js';
import { npy, npz } from './npy/codec.js';
import { num } from './num/codec.js';
import { png } from './png/codec.js';
import { pnm } from './pnm/codec.js';
import { pyamaze } from './pyamaze/codec.js';
import { ros } from './ros/codec.js';
import { stars } from './stars/codec.js';
import { svg } from './svg/codec.js';
import { tiled } from './tiled/codec.js';
import { tiles } from './tiles/codec.js';
import { tokens } from './tokens/codec.js';
import { underscore } from './underscore/codec.js';
import { walls } from './walls/codec.js';

export type CodecTable = Readonly<Record<InputFormatName, Codec>>;

/**
 * In the order of detection: a format that is easy to tell goes before one that accepts more.
 * What is left is a table of symbols, whose legend says if it is `matrix`, `tiles`, `stars` or `hex`.
 */
export const CODECS: CodecTable = {
  binary,
  png,
  jpeg,
  gif,
  bmp,
  npy,
  npz,
  maz,
  pnm,
  svg,
  tiled,
  ros,
  tokens,
  jsonl,
  json,
  movingai,
  pyamaze,
  num,
  matrix,
  micromouse,
  box,
  walls,
  dashes,
  underscore,
  tiles,
  stars,
  hex,
  graph,
  dot,
};

export interface FormatInfo {
  readonly summary: string;
  /** The file extension that stands for this format, if one does. */
  readonly extension: string | undefined;
  readonly readable: boolean;
  /** It is bytes, not text. */
  readonly binary: boolean;
  /** It draws or lists a `path` that it is given. */
  readonly showsPath: boolean;
}

function infoOf(ability: 'read' | 'write'): Record<string, FormatInfo> {
  return Object.fromEntries(
    Object.entries(CODECS)
      .filter(([, codec]) => codec[ability])
      .map(([name, { summary, extension, read, isBinary = false, listsPath, holds }]) => [
        name,
        {
          summary,
          extension,
          readable: read !== undefined,
          binary: isBinary,
          showsPath: listsPath ?? isDrawing(holds),
        },
      ]),
  );
}

/** Every format that can be written, by name. */
export const formats = infoOf('write') as Readonly<Record<FormatName, FormatInfo>>;

/** Every format that can be read, by name. */
export const inputFormats = infoOf('read') as Readonly<
  Record<Exclude<InputFormatName, 'graph' | 'dot'>, FormatInfo>
>;

export function checkFormatName(name: InputFormatName, among: object): void {
  if (typeof name === 'string' && Object.hasOwn(among, name)) return;
  throw invalidOption('format', `one of ${Object.keys(among).join(', ')}`, name);
}

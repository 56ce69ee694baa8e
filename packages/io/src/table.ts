import { invalidOption } from '@mazeworks/core/internal';
import type { Codec } from './codec.js';
import { json, jsonl } from './codecs/json.js';
import { matrix } from './codecs/matrix.js';
import { stars } from './codecs/stars.js';
import { tiles } from './codecs/tiles.js';
import { walls } from './codecs/walls.js';

/** In the order of detection: a format that is easy to tell goes before one that accepts more. */
export const CODECS = { jsonl, json, walls, matrix, tiles, stars } as const;

export type FormatName = keyof typeof CODECS;

export interface FormatInfo {
  readonly summary: string;
  /** The file extension that stands for this format, if one does. */
  readonly extension?: string;
}

/** Every format by name. */
export const formats: Readonly<Record<FormatName, FormatInfo>> = CODECS;

export function codecNamed(name: FormatName): Codec {
  if (Object.hasOwn(CODECS, name)) return CODECS[name];
  throw invalidOption('format', `one of ${Object.keys(CODECS).join(', ')}`, name);
}

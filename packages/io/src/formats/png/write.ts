import { toBase64 } from '@exodus/bytes/base64.js';
import { concatenate } from '@mazeworks/core/internal/collections';
import { encode } from 'fast-png';
import { Tile, tileRows } from '../../writing/tile-rows.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { encodeMaze } from '../binary/encode.js';
import { checksum } from '#native';
import { KEYWORD } from './codec.js';

/** Rows of pixels, with one grey byte each or with red, green and blue. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly data: Uint8Array;
}

export function write(maze: WritableMaze): Uint8Array[] {
  const rows = Array.from(tileRows(maze), (tiles) =>
    tiles.map((tile) => (tile === Tile.Wall ? 0 : 255)),
  );
  const pixels = { width: rows[0].length, height: rows.length, data: concatenate(rows) };
  return [encodePicture({ ...pixels, channels: 1 }, maze)];
}

/** Pixels cannot show weights or tell a start from a goal, so the maze is stored beside them. */
export function encodePicture(pixels: Pixels, maze: WritableMaze): Uint8Array {
  const stored = toBase64(concatenate([...encodeMaze(maze)]));
  return encode({ ...pixels, depth: 8, text: { [KEYWORD]: `${checksum(pixels.data)} ${stored}` } });
}

// The maze inside an SVG of ours: a `.maze` in base64, with the checksum of the drawing that it belongs to.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Maze } from '@mazeworks/core';
import { concatenate } from '@mazeworks/core/internal/collections';
import { checksum } from '#native';
import { encode } from '../../writing/text.js';
import { toWritable } from '../../writing/writable-maze.js';
import { encodeMaze } from '../binary/encode.js';

const PART = /<metadata data-mazeworks="(-?\d+)">([^<]*)<\/metadata>/g;
/** XML parsers refuse a text of many megabytes. A multiple of 3, so that the parts need no padding. */
const BYTES_A_PART = 3 << 20;

/** `drawing` is an SVG up to its closing tag, in pieces that end with a line. The maze and that tag follow. */
export function* withEmbeddedMaze(drawing: Iterable<string>, maze: Maze): Iterable<string> {
  let sum = 0;
  for (const piece of drawing) {
    sum = checksumOf(piece, sum);
    yield piece;
  }
  sum = checksumOf('</svg>', sum);
  const [starts, goals] = [maze.starts, maze.goals].map((ends) =>
    ends.filter((end) => maze.grid.isOpen(end)),
  );
  const bytes = concatenate([...encodeMaze(toWritable({ ...maze, starts, goals }, {}))]);
  for (let at = 0; at < bytes.length; at += BYTES_A_PART) {
    const part = toBase64(bytes.subarray(at, at + BYTES_A_PART));
    yield `<metadata data-mazeworks="${sum}">${part}</metadata>\n`;
  }
  yield '</svg>\n';
}

/** The bytes of the `.maze`, if the drawing is still the one that it was saved with. */
export function embeddedBytes(svg: string): Uint8Array | undefined {
  const parts = [...svg.matchAll(PART)];
  if (parts.length === 0) return undefined;
  const drawing = svg.slice(svg.search(/<svg[\s>]/)).replace(PART, '');
  if (parts[0][1] !== String(checksumOf(drawing.trim(), 0))) return undefined;
  try {
    return fromBase64(parts.map((part) => part[2].replace(/\s/g, '')).join(''));
  } catch {
    return undefined;
  }
}

export function hasEmbeddedMaze(svg: string): boolean {
  return svg.search(PART) >= 0;
}

/** Line endings, indentation and comments are no change. */
function checksumOf(text: string, soFar: number): number {
  return checksum(encode(text.replace(/<!--[^]*?(-->|$)/g, '').replace(/>\s+/g, '>')), soFar);
}

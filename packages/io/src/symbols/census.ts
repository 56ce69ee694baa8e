import type { Position } from '../parse-error.js';
import { malformed } from '../parse-error.js';
import { OVERFLOW } from '../text/characters.js';
import { PADDING, type SymbolTable } from './table.js';

/** A symbol that occurs in a maze. */
export interface Occurrence {
  readonly symbol: string;
  readonly count: number;
  /** Its first place in reading order. */
  readonly first: () => number;
  readonly position: () => Position | undefined;
}

/** The symbols of a table, the most common first. */
export function censusOf(table: SymbolTable): Occurrence[] {
  const counts = histogram(table.codes);
  if (counts[OVERFLOW] > 0)
    throw malformed(
      'there are more different symbols than a maze can have',
      table.positionOf?.(OVERFLOW),
    );
  return [...counts.keys()]
    .filter((code) => counts[code] > 0 && code !== PADDING)
    .map((code) => ({
      symbol: table.alphabet.symbol(code),
      count: counts[code],
      first: () => table.codes.indexOf(code),
      position: () => table.positionOf?.(code),
    }))
    .sort((a, b) => b.count - a.count);
}

/** Four histograms in turn, since raising one counter twice in a row stalls the processor. */
function histogram(codes: Uint8Array): Int32Array {
  const counts = new Int32Array(1024);
  const view = new DataView(codes.buffer, codes.byteOffset, codes.length);
  let at = 0;
  for (const end = codes.length - 3; at < end; at += 4) {
    const word = view.getInt32(at, true);
    counts[word & 255]++;
    counts[256 + ((word >> 8) & 255)]++;
    counts[512 + ((word >> 16) & 255)]++;
    counts[768 + (word >>> 24)]++;
  }
  for (; at < codes.length; at++) counts[codes[at]]++;
  return counts
    .slice(0, 256)
    .map((count, code) => count + counts[256 + code] + counts[512 + code] + counts[768 + code]);
}

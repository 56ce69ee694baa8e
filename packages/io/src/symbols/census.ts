import type { Position } from '../parse-error.js';
import { malformed } from '../parse-error.js';
import { OVERFLOW } from '../text/characters.js';
import { histogram } from './bulk.js';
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

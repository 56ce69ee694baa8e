import { box } from '../formats/box/codec.js';
import type { Reading } from '../formats/codec.js';
import { dashes } from '../formats/dashes/codec.js';
import { underscore } from '../formats/underscore/codec.js';
import { walls } from '../formats/walls/codec.js';
import type { Source } from '../source.js';
import type { Occurrence } from '../symbols/census.js';
import { type SymbolTable, textOf } from '../symbols/table.js';
import type { InputFormatName } from '../formats/names.js';
import { Characters } from '../text/characters.js';

const MOST_CHARACTERS = 2 ** 26;

/** Reads a drawing of thin walls that an array or JSON holds as strings, if the table is one. */
export function readHeldDrawing(
  source: Source,
  table: SymbolTable,
  census: Occurrence[],
): Reading | undefined {
  const { format, wall, open } = source.options;
  const isPlainText = table.alphabet instanceof Characters;
  const hasUprights = census.some(({ symbol }) => '|│┃║'.includes(symbol));
  if (
    isPlainText ||
    !hasUprights ||
    (format ?? wall ?? open) ||
    table.codes.length > MOST_CHARACTERS
  )
    return undefined;
  source.continueWith(textOf(table));
  for (const [name, { recognizes, read }] of Object.entries({ box, walls, dashes, underscore })) {
    if (read && recognizes?.(source)) return { ...read(source), format: name as InputFormatName };
  }
  return undefined;
}

// The pipeline under all tile-like input: container, table of symbols, legend, maze.
import type { Reading } from '../formats/codec.js';
import { readWallCodes } from '../formats/hex/wall-codes.js';
import type { Source } from '../source.js';
import { checkBodySize } from '../text/statements.js';
import { readHeldDrawing } from '../thin-walls/held-drawing.js';
import { censusOf } from './census.js';
import { delimiterOf, readDelimited } from './containers/delimited.js';
import { readPacked } from './containers/packed.js';
import { decideLegend } from './legend.js';
import type { SymbolTable } from './table.js';
import { toMaze } from './to-maze.js';

/** Reads text in whichever container it has. */
export function readSymbolText(source: Source): Reading {
  if (source.literal) return readTable(source, source.literal);
  const delimiter = delimiterOf(source.body);
  return readTable(source, delimiter ? readDelimited(source.body, delimiter) : readPacked(source));
}

/** A table may also hold a drawing of thin walls, or a code for each cell's walls. */
export function readTable(source: Source, table: SymbolTable, { hasCosts = true } = {}): Reading {
  const census = censusOf(table);
  const drawing = readHeldDrawing(source, table, census);
  if (drawing) return drawing;
  checkBodySize(source.stated, table);
  return (
    readWallCodes(source, table, census) ??
    toMaze(source, table, decideLegend(source, table, census, hasCosts))
  );
}

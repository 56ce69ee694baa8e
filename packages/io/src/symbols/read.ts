// The pipeline under all tile-like input: container, table of symbols, legend, maze.
import type { Reading } from '../formats/codec.js';
import { readWallCodes } from '../formats/hex/wall-codes.js';
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import { checkBodySize } from '../text/statements.js';
import { readHeldDrawing } from '../thin-walls/held-drawing.js';
import { censusOf } from './census.js';
import { delimiterOf, readDelimited } from './containers/delimited.js';
import { readPacked } from './containers/packed.js';
import { decideLegend } from './decide.js';
import { isBinaryTable, type Symbols } from './legend.js';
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
  const symbols = { table, census, hasCosts, isBinary: isBinaryTable(source, census) };
  const codes = readWallCodes(source, table, census);
  if (codes) return codes;
  checkIsMaze(source, symbols);
  return toMaze(source, table, decideLegend(source, symbols));
}

/** Any text has a line or two that could pass for tiles. So few are a maze only with marks, or as a matrix by itself. */
function checkIsMaze(source: Source, { table, census, isBinary }: Symbols): void {
  const { format, wall, open, start, goal } = source.options;
  const { size, legend } = source.stated;
  const isVouchedFor = format ?? wall ?? open ?? start ?? goal ?? size ?? legend.wall;
  const isAmidText = source.skippedLines.length > 0;
  const isSlight = Math.min(table.rows, table.cols) < (isAmidText ? 3 : 2);
  const hasMarks = census.some(({ symbol }) => /^[SEGABP&]$/.test(symbol));
  const isMatrix = isBinary && (!isAmidText || (table.rows > 1 && table.codes.length >= 6));
  if (!isSlight || isVouchedFor || hasMarks || isMatrix) return;
  const cause = `this is no maze: all that could be one is ${table.rows} by ${table.cols} symbols without marks`;
  throw malformed(cause, table.positionOf?.(table.codes[0]));
}

import { cellsAlong, indexOf, SIDES } from '@mazeworks/core/internal';
import { markedOrStated } from '../../ends/stated.js';
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import type { Occurrence } from '../../symbols/census.js';
import { quoted } from '../../symbols/roles.js';
import type { SymbolTable } from '../../symbols/table.js';
import { Characters } from '../../text/characters.js';
import type { Pair } from '../../text/statements.js';
import { buildThinWalls, exitsOf } from '../../thin-walls/from-records.js';
import type { Reading } from '../codec.js';

/** The bit of each of north, east, south and west, and whether a set bit is a wall or a passage. */
interface Coding {
  readonly bits: readonly number[];
  readonly isWall: boolean;
}

const MOST_ROWS_JUDGED = 64;

/**
 * Reads a table of wall codes, if that is what it is. Programs give the four bits to different
 * sides, but only the right order makes all neighbours agree and closes the border.
 */
export function readWallCodes(
  source: Source,
  table: SymbolTable,
  census: Occurrence[],
): Reading | undefined {
  const { format, wall, open } = source.options;
  const values = census.map(({ symbol }) => valueOf(symbol));
  const stray = census.find((_, at) => !(values[at] < 16));
  if (format === 'hex' && (stray ?? table.shortRow))
    throw (
      table.shortRow ??
      malformed(
        `found ${quoted([stray?.symbol ?? ''])}, but expected a wall code from 0 to F`,
        stray?.position(),
      )
    );
  // A, B and E may as well be marks among digits.
  const isPossible =
    !stray &&
    !table.shortRow &&
    values.length >= (census.some(({ symbol }) => /^([CDF]|1\d)$/i.test(symbol)) ? 4 : 6) &&
    Math.max(...values) >= 10;
  const isTiles =
    (wall ?? open) !== undefined || format === 'tiles' || format === 'stars' || format === 'matrix';
  if (format !== 'hex' && (!isPossible || isTiles || Math.min(table.rows, table.cols) < 2))
    return undefined;

  const valueOfCode = table.alphabet.table((symbol) => valueOf(symbol));
  const codes = table.codes.map((code) => valueOfCode[code]);
  const [best] = codings()
    .map((coding) => ({ coding, ...faultsOf(table, codes, coding) }))
    .sort((a, b) => a.conflicts - b.conflicts || a.gaps - b.gaps);
  if (format !== 'hex' && (best.conflicts > 0.08 || best.gaps > 0.25)) return undefined;

  const { bits, isWall } = best.coding;
  const sides = SIDES.map((side, heading) => `${bits[heading]} ${side}`).join(', ');
  source.assumptions.push(`each code sums a cell's ${isWall ? 'walls' : 'passages'}: ${sides}`);
  const exits = exitTable(best.coding);
  const walls = buildThinWalls(
    table,
    codes.map((value) => exits[value]),
  );
  const { ends } = source.stated;
  // Files of hexadecimal digits give their ends as x,y.
  if (ends && table.alphabet instanceof Characters) {
    const swap = (pairs?: Pair[]): Pair[] | undefined => pairs?.map(([x, y]) => [y, x]);
    source.stated.ends = { ...ends, start: swap(ends.start), goal: swap(ends.goal), ordered: true };
  }
  return { ...walls, ...markedOrStated(source, walls.grid), format: 'hex' };
}

function valueOf(symbol: string): number {
  return /^[a-f]$/i.test(symbol)
    ? parseInt(symbol, 16)
    : /^\d+$/.test(symbol)
      ? Number(symbol)
      : NaN;
}

/** All 48, with the usual one first: walls, and 1, 2, 4, 8 clockwise from north. */
function codings(): Coding[] {
  const orders = (bits: number[]): number[][] =>
    bits.length === 0
      ? [[]]
      : bits.flatMap((bit) =>
          orders(bits.filter((other) => other !== bit)).map((rest) => [bit, ...rest]),
        );
  return [true, false].flatMap((isWall) => orders([1, 2, 4, 8]).map((bits) => ({ bits, isWall })));
}

function exitTable({ bits, isWall }: Coding): number[] {
  return Array.from({ length: 16 }, (_, value) =>
    exitsOf(bits.map((bit) => !(value & bit) === isWall)),
  );
}

/** The share of neighbours that disagree, in the top left part, and the share of its border that is open. */
function faultsOf(
  table: SymbolTable,
  codes: Uint8Array,
  coding: Coding,
): { conflicts: number; gaps: number } {
  const exits = exitTable(coding);
  const [rows, cols] = [table.rows, table.cols].map((side) => Math.min(side, MOST_ROWS_JUDGED));
  const isOpen = (row: number, col: number, heading: number): number =>
    (exits[codes[indexOf(table, { row, col })]] >> heading) & 1;
  let conflicts = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (col > 0) conflicts += isOpen(row, col, 3) ^ isOpen(row, col - 1, 1);
      if (row > 0) conflicts += isOpen(row, col, 0) ^ isOpen(row - 1, col, 2);
    }
  }
  const border = SIDES.flatMap((side, heading) =>
    cellsAlong({ rows, cols }, side).map(({ row, col }) =>
      isOpen(
        side === 'south' ? table.rows - 1 : row,
        side === 'east' ? table.cols - 1 : col,
        heading,
      ),
    ),
  );
  return {
    conflicts: conflicts / (2 * rows * cols),
    gaps: border.filter(Boolean).length / border.length,
  };
}

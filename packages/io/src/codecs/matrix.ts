import { type Cell, Grid } from '@mazeworks/core';
import { Bit, indexOf, sameCell, storageOf } from '@mazeworks/core/internal';
import { cellList, checkedIndexOf } from '@mazeworks/core/internal/checks';
import type { Codec, Reading } from '../codec.js';
import { ambiguous } from '../parse-error.js';
import { declaredMeaning, markMeaning, Marks, Meaning } from '../reading/marks.js';
import { afterDeclaration, MatrixRows } from '../reading/matrix-rows.js';
import type { Source } from '../reading/source.js';
import { type Digits, inferWallDigit } from '../reading/wall-digit.js';
import { checkBodySize } from '../text/header.js';
import type { Sheet } from '../writing/sheet.js';
import { encode, paint, palette } from '../writing/text.js';
import { tileRows } from '../writing/tile-rows.js';

/** Rows of 0 and 1: packed, parted by any separator, or pasted as an array literal. */
export const matrix: Codec = {
  summary: 'rows of 0 and 1',
  extension: 'csv',
  recognizes,
  read,
  write,
};

function recognizes({ page }: Source): boolean {
  const text = page.body
    .sample()
    .map((line, index) => (index === 0 ? line.slice(afterDeclaration(line)) : line))
    .join('\n');
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isLiteral = /^[[{(]/.test(text) && /[01]/.test(text);
  // Without a zero, other digits or a wall character make it tiles with entry costs.
  const isBinary = text.includes('0') ? count(/[01]/g) > count(/[#%█]/g) : !/[2-9#%█.]/.test(text);
  return page.header.wall !== undefined || isLiteral || (/[01]/.test(text) && isBinary);
}

function read(source: Source): Reading {
  const { body, header } = source.page;
  const meanings = body.characters.table(
    (glyph) =>
      declaredMeaning(source, glyph) ??
      markMeaning(glyph) ??
      ('01*xX'.includes(glyph) ? Meaning.Floor : Meaning.Unknown),
  );
  const isValid = meanings.map((meaning) => Number(meaning !== Meaning.Unknown));
  const { rows, cols, codes } = new MatrixRows(body, isValid);
  checkBodySize(header, { rows, cols });

  const { wall, open } = source.options;
  if (wall === undefined && open === undefined) {
    const digitOf = body.characters.table((glyph) => ('01'.includes(glyph) ? Number(glyph) : 2));
    const values = codes.map((code) => digitOf[code]);
    const digit = header.wall ?? String(chooseWall(source, { rows, cols, values }));
    meanings[digit.charCodeAt(0)] = Meaning.Wall;
  }

  const marks = new Marks();
  for (let index = 0; index < codes.length; index++) {
    const meaning = (codes[index] = meanings[codes[index]]);
    if (meaning & Meaning.Ends) marks.add(meaning, Math.floor(index / cols), index % cols);
  }
  const grid = Grid.fromTiles({ rows, cols, open: codes });
  const wallDigit = meanings['0'.charCodeAt(0)] === Meaning.Wall ? 0 : 1;
  return { grid, ...marks.orHeader(source, grid), ...cornerCustom(grid), wallDigit };
}

function chooseWall(source: Source, digits: Digits): 0 | 1 {
  const { start = [], goal = [] } = source.options;
  for (const cell of cellList(start)) checkedIndexOf(digits, cell, 'start');
  for (const cell of cellList(goal)) checkedIndexOf(digits, cell, 'goal');
  const digitAt = (cell: Cell): number => digits.values[indexOf(digits, cell)];
  const { wall: likelyWall } = inferWallDigit(digits, []);
  const listed = source.headerEnds(
    digits,
    (from, to) => digitAt(from) === digitAt(to) && digitAt(from) !== likelyWall,
  );
  const ends = [...cellList(start), ...cellList(goal), ...(listed ? [listed.start] : [])];
  const { wall, reason } = inferWallDigit(digits, ends);
  if (wall === undefined) {
    const doubt = ends.some((end) => digitAt(end) === likelyWall)
      ? 'an end is on a wall, or else the other digit is the wall'
      : 'either digit could be the wall';
    const cause = `${doubt} (${reason}): give --wall 0 or --wall 1`;
    throw ambiguous(cause, source.page.body.position(0));
  }
  source.assumptions.push(`${wall} is the wall, since ${reason} (--wall changes that)`);
  return wall;
}

function cornerCustom(grid: Grid): Pick<Reading, 'customaryEnds'> {
  const start = { row: 0, col: 0 };
  const goal = { row: grid.rows - 1, col: grid.cols - 1 };
  return grid.isOpen(start) && grid.isOpen(goal) ? { customaryEnds: { start, goals: [goal] } } : {};
}

/** Programs want plain digits, so marks and a `wall=` line appear only where a reader needs them. */
function* write(sheet: Sheet): Iterable<Uint8Array> {
  const wall = sheet.wallDigit;
  const marked = sheet.overlay !== undefined || !endsGoWithoutSaying(sheet);
  const floor = String(1 - wall);
  const ends = marked ? 'SE&' : floor.repeat(3);
  const colors = palette({ wall: String(wall), floor, ends, path: '*' });
  if (!wallGoesWithoutSaying(sheet, marked)) yield encode(`# wall=${wall}\n`);
  for (const tiles of tileRows(sheet)) yield paint(tiles, colors, sheet.separator);
}

function endsGoWithoutSaying({ grid, kind, starts, goals, openings }: Sheet): boolean {
  if (starts.length !== 1 || goals.length !== 1) return false;
  if (kind === 'tiles') {
    const custom = grid && cornerCustom(grid).customaryEnds;
    return !!custom && sameCell(starts[0], custom.start) && sameCell(goals[0], custom.goals[0]);
  }
  if (openings.length !== 2) return false;
  const [entrance, exit] = openings;
  const runsDown = entrance.side === 'west' && exit.side === 'east' && entrance.row <= exit.row;
  return (
    runsDown && entrance.col === 0 && sameCell(entrance, starts[0]) && sameCell(exit, goals[0])
  );
}

function wallGoesWithoutSaying(
  { grid, rows, cols, kind, wallDigit }: Sheet,
  marked: boolean,
): boolean {
  const cells = grid && storageOf(grid).cells;
  if (kind === 'walls') return rows * cols > 1 && !cells?.some((cell) => cell & Bit.Solid);
  if (marked || !cells) return false;
  const values = cells.map((cell) => (cell & Bit.Solid ? wallDigit : 1 - wallDigit));
  return inferWallDigit({ rows, cols, values }, []).wall === wallDigit;
}

import type { Grid } from '@mazeworks/core';
import { storageOf } from '@mazeworks/core/internal';
import type { Codec, Reading } from '../codec.js';
import type { Source } from '../reading/source.js';
import { readTilePicture } from '../reading/tile-picture.js';
import { Char } from '../text/characters.js';
import type { Sheet } from '../writing/sheet.js';
import { headerIfNeeded } from '../writing/size-header.js';
import { paint, palette } from '../writing/text.js';
import { Tile, tileRows } from '../writing/tile-rows.js';

const WALLS = '#%█▓▒■⬛';
const FLOORS = ' .·░□⬜*+ox';

/** Tiles with `#` or the like for a wall, `.` or a space for floor, and digits for entry costs. */
export const tiles: Codec = {
  summary: 'tiles with # for a wall and digits for entry costs',
  holdsWeights: ({ grid, kind }) => kind === 'tiles' && !!grid && hasDigitWeights(grid),
  recognizes,
  read,
  write,
};

function recognizes({ page, options }: Source): boolean {
  const text = page.body.sample().join('');
  if (options.wall !== undefined || options.open !== undefined) return !options.wall?.includes('*');
  return wallsOf(text) !== '' || /^[\d.\s,;SEGAB&]+$/i.test(text);
}

/** `@` is more often a player and `x` a trail, so they are walls only where nothing else is. */
function wallsOf(text: string): string {
  if (Array.from(WALLS).some((glyph) => text.includes(glyph))) return WALLS;
  if (text.includes('*')) return '';
  return ['@', 'X', 'x'].find((glyph) => text.includes(glyph)) ?? '';
}

function read(source: Source): Reading {
  const { body } = source.page;
  const wall = wallsOf(body.sample().join('')) || WALLS;
  if (wall !== WALLS && !source.options.wall && !source.options.open)
    source.assumptions.push(`${wall} is the wall`);
  const codes = body.codes.subarray(
    body.start(0),
    body.start(body.count - 1) + body.length(body.count - 1),
  );
  if (countOf(codes, 'P') === 0) return readTilePicture(source, { wall, floor: FLOORS });
  // In a Pac-Man layout G is a ghost and dots are food. Only a single dot can be the goal.
  const goal = countOf(codes, '.') === 1 ? '.' : '';
  return readTilePicture(source, { wall, floor: `${FLOORS}G`, start: 'P', goal });
}

/** Stops at two, which is all that matters here. */
function countOf(codes: Uint8Array, glyph: string): number {
  const first = codes.indexOf(glyph.charCodeAt(0));
  return first < 0 ? 0 : 1 + Number(codes.includes(glyph.charCodeAt(0), first + 1));
}

function* write(sheet: Sheet): Iterable<Uint8Array> {
  const colors = palette({ wall: '#', floor: '.', ends: 'SE&', path: '*' });
  const weights =
    tiles.holdsWeights?.(sheet) && sheet.grid ? storageOf(sheet.grid).weights?.values : undefined;
  let start = 0;
  let hidesWeight = false;
  yield* headerIfNeeded(sheet, false);
  for (const row of tileRows(sheet)) {
    const line = paint(row, colors);
    for (let col = 0; weights && col < row.length; col++) {
      const weight = weights[start + col];
      if (weight !== 1 && row[col] === Tile.Floor) line[col] = Char.Zero + weight;
      hidesWeight ||= weight !== 1 && row[col] >= Tile.Start;
    }
    start += row.length;
    yield line;
  }
  if (hidesWeight) sheet.reportLoss('tiles cannot hold the weight of a start or a goal');
}

function hasDigitWeights(grid: Grid): boolean {
  const values = storageOf(grid).weights?.values ?? [];
  return values.every((weight) => Number.isInteger(weight) && weight >= 1 && weight <= 9);
}

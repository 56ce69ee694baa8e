import { Grid } from '@mazeworks/core';
import type { Reading } from '../codec.js';
import { malformed } from '../parse-error.js';
import { Char } from '../text/characters.js';
import { checkBodySize } from '../text/header.js';
import type { Lines } from '../text/lines.js';
import { declaredMeaning, markMeaning, Marks, Meaning } from './marks.js';
import type { Source } from './source.js';

/** The characters of a format that draws one tile with each. */
export interface TileAlphabet {
  readonly wall: string;
  readonly floor: string;
}

export function readTilePicture(source: Source, alphabet: TileAlphabet): Reading {
  const { body, header } = source.page;
  const meanings = body.characters.table((glyph) => {
    const declared = declaredMeaning(source, glyph);
    if (declared !== undefined) return declared;
    if (alphabet.wall.includes(glyph)) return Meaning.Wall;
    return alphabet.floor.includes(glyph) ? Meaning.Floor : (markMeaning(glyph) ?? Meaning.Unknown);
  });
  const size = { rows: body.count, cols: body.width() };
  checkRowLengths(body, size.cols, meanings[Char.Space] === Meaning.Floor);
  checkBodySize(header, size);

  const open = new Uint8Array(size.rows * size.cols).fill(Meaning.Floor);
  const marks = new Marks();
  for (let row = 0; row < size.rows; row++) {
    const text = body.row(row);
    const tiles = open.subarray(row * size.cols, (row + 1) * size.cols);
    if (translate(text, meanings, tiles) <= Meaning.Floor) continue;
    for (let col = 0; col < text.length; col++) {
      marks.add(tiles[col], row, col);
      if (tiles[col] !== Meaning.Unknown) continue;
      throw body.unexpected(
        row,
        col,
        'a wall, floor or mark; --wall or --open says which is which',
      );
    }
  }
  const grid = Grid.fromTiles({ ...size, open });
  return { grid, ...marks.orHeader(source, grid) };
}

/** Returns all the meanings together, so that only a row with a mark or a fault is read twice. */
function translate(text: Uint8Array, meanings: Uint8Array, tiles: Uint8Array): number {
  let seen = 0;
  for (let col = 0; col < text.length; col++) seen |= tiles[col] = meanings[text[col]];
  return seen;
}

/** Editors strip trailing spaces, so a row may be short only where a space is floor. */
function checkRowLengths(body: Lines, width: number, spaceIsFloor: boolean): void {
  let total = 0;
  for (let row = 0; row < body.count; row++) {
    const length = body.length(row);
    if (length === 0) {
      throw malformed('a blank line inside the maze: keep one maze in a file', body.position(row));
    }
    if (length < width && !spaceIsFloor) {
      const cause = `this row has ${length} tiles, but the longest has ${width}`;
      throw malformed(cause, body.position(row, length));
    }
    total += length;
  }
  // One stray long line would otherwise turn a small file into a vast empty floor.
  if (body.count * width > 2 ** 20 + 64 * total) {
    throw malformed(`most rows are far shorter than the longest, which has ${width} tiles`);
  }
}

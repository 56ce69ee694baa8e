import { Grid } from '@mazeworks/core';
import type { Reading } from '../codec.js';
import { Char } from '../text/characters.js';
import { checkBodySize } from '../text/header.js';
import { declaredMeaning, markMeaning, Marks, Meaning } from './marks.js';
import type { Source } from './source.js';
import { tilePitch } from './tile-pitch.js';
import { checkEdges, checkRowLengths, floorIsSpace } from './tile-checks.js';

/** What a format's characters mean, apart from the usual marks and the digits of entry costs. */
export interface TileAlphabet {
  readonly wall: string;
  readonly floor: string;
  /** The floor is always a space, whatever else stands in for it. */
  readonly spaceFloor?: true;
  readonly start?: string;
  readonly goal?: string;
}

/** Set in the meaning of a digit from 2 to 9. */
const COSTLY = 16;

/** Reads a maze drawn with one character a tile, or with two. */
export function readTilePicture(source: Source, alphabet: TileAlphabet): Reading {
  const { body, header } = source.page;
  const meanings = body.characters.table((glyph) => {
    const meaning = meaningOf(source, alphabet, glyph);
    return meaning === Meaning.Floor && /[2-9]/.test(glyph) ? meaning | COSTLY : meaning;
  });
  const pitch = tilePitch(source, meanings);
  const size = { rows: body.count, cols: Math.ceil(body.width() / pitch) };
  const { rows, cols } = size;
  checkRowLengths(
    body,
    cols,
    pitch,
    meanings[Char.Space] === Meaning.Floor && (alphabet.spaceFloor ?? floorIsSpace(body, pitch)),
  );
  if (!header.size) checkEdges(source, body.width());
  checkBodySize(header, size);

  const open = new Uint8Array(rows * cols).fill(Meaning.Floor);
  const marks = new Marks();
  let weights: Uint8Array | undefined;
  for (let row = 0; row < rows; row++) {
    const text = body.row(row);
    const tiles = open.subarray(row * cols, (row + 1) * cols);
    const seen = translate(text, pitch, meanings, tiles);
    if (seen & Meaning.Unknown) {
      const column = text.findIndex(
        (code, at) => at % pitch === 0 && meanings[code] === Meaning.Unknown,
      );
      throw body.unexpected(
        row,
        column,
        'a wall, floor, S or E; --wall or --open says which is which, and --from and --to give the ends',
      );
    }
    if (seen <= Meaning.Floor && pitch === 1) continue;
    for (let column = 0; column < text.length; column++) {
      const col = Math.floor(column / pitch);
      const meaning = meanings[text[column]];
      const isRepeat = column % pitch === 1 && text[column] === text[column - 1];
      if (meaning & Meaning.Ends && !isRepeat) marks.add(meaning, row, col);
      if (meaning & COSTLY)
        (weights ??= new Uint8Array(open.length).fill(1))[row * cols + col] =
          text[column] - Char.Zero;
    }
  }
  const grid = Grid.fromTiles({ rows, cols, open });
  if (weights) {
    grid.setWeights(weights);
    source.assumptions.push('digits are entry costs');
  }
  return { grid, ...marks.orHeader(source, grid) };
}

function meaningOf(source: Source, alphabet: TileAlphabet, glyph: string): number {
  const { wall = '', open = '' } = source.options;
  if (!(wall + open).includes(glyph)) {
    if (alphabet.start?.includes(glyph)) return Meaning.Floor | Meaning.Start;
    if (alphabet.goal?.includes(glyph)) return Meaning.Floor | Meaning.Goal;
  }
  const declared = declaredMeaning(source, glyph);
  if (declared !== undefined) return declared;
  if (alphabet.wall.includes(glyph)) return Meaning.Wall;
  if (alphabet.floor.includes(glyph) || /[1-9]/.test(glyph)) return Meaning.Floor;
  return markMeaning(glyph) ?? Meaning.Unknown;
}

/** Returns all the meanings together, so that only a row with a mark or a fault is read twice. */
function translate(
  text: Uint8Array,
  pitch: number,
  meanings: Uint8Array,
  tiles: Uint8Array,
): number {
  let seen = 0;
  for (let at = 0, col = 0; at < text.length; at += pitch, col++)
    seen |= tiles[col] = meanings[text[at]];
  return seen;
}

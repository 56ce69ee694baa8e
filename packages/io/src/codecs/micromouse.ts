import type { Cell, Grid } from '@mazeworks/core';
import type { Codec, Reading } from '../codec.js';
import { readLattice, Stroke, strokeOf } from '../reading/lattice.js';
import type { Source } from '../reading/source.js';
import { drawLattice } from '../writing/lattice.js';

/** Contest mazes: `o---o` posts, one `S` and any number of `G`. */
export const micromouse: Codec = {
  summary: 'contest mazes with o---o posts',
  recognizes: ({ page }) =>
    /^([o.])[-SG& ]+\1/.test(page.body.text(0)) && /[-|]/.test(page.body.sample().join()),
  read,
  write: (sheet) => drawLattice(sheet, { post: 'o', ends: 'SG&' }),
};

function read(source: Source): Reading {
  const { body } = source.page;
  const top = body.text(0);
  const pitch = top.indexOf(top[0], 1);
  if (pitch < 2) throw body.unexpected(0, 1, 'a wall such as "---" and a second post');
  const strokes = body.characters.table((glyph) =>
    glyph === top[0] ? Stroke.Post : strokeOf(glyph),
  );
  const reading = readLattice(source, strokes, pitch);
  const start = { row: reading.grid.rows - 1, col: 0 };
  return { ...reading, customaryEnds: { start, goals: centreOf(reading.grid) } };
}

/** Two by two, or one cell across where a side is odd. */
function centreOf({ rows, cols }: Grid): Cell[] {
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  return middle(rows).flatMap((row) => middle(cols).map((col) => ({ row, col })));
}

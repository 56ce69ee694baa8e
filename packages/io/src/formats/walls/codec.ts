import type { Codec, Reading } from '../codec.js';
import { readDrawing } from '../../thin-walls/read-drawing.js';
import { strokeOf } from '../../thin-walls/strokes.js';
import type { Source } from '../../source.js';
import { DRAWN } from '../../writing/losses.js';
import { writeDrawing } from '../../thin-walls/write-drawing.js';

/** Thin walls drawn with `+---+` and `|`. A `*` in a cell is an earlier solution. */
export const walls: Codec = {
  summary: 'thin walls drawn with +---+ and |',
  holds: { ...DRAWN, thinWalls: true },
  recognizes: ({ body }) =>
    body.sample().some((line) => /^\s*\+.*-.*\+/.test(line)) ||
    // With no wall across, only posts that never touch tell it from tiles of +.
    (/^\+ [ se&]*\+/i.test(body.text(0)) && !body.sample().some((line) => line.includes('++'))),
  read,
  write: (maze) => writeDrawing(maze, { post: '+', ends: 'se&' }),
};

function read(source: Source): Reading {
  const { body } = source;
  if (!body.text(0).startsWith('+'))
    throw body.unexpected(
      0,
      0,
      'the "+" of the top left corner; marks go in the wall or in a cell, not outside',
    );
  // A top wall with no posts between its corners leaves the spacing to the lines below.
  const hasInnerPosts = body.text(0).split('+').length > 3;
  const lines = hasInnerPosts ? [body.text(0)] : body.sample();
  const spans = lines.flatMap((line) => line.match(/(?<=[+|])[^+|]+(?=[+|])/g) ?? []);
  if (spans.length === 0) throw body.unexpected(0, 1, 'a wall such as "---" and a second "+"');
  const pitch = 1 + Math.min(...spans.map((span) => span.length));
  return readDrawing(source, { strokeOf, pitch });
}

import { ParseError } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { Char } from '../../text/characters.js';
import { impliedPitch } from '../../thin-walls/pitch.js';
import { readDrawing } from '../../thin-walls/read-drawing.js';
import { strokeOf } from '../../thin-walls/strokes.js';
import type { Codec, Reading } from '../codec.js';

/** Thin walls drawn with `-` and `|` alone: where a post would be, there is a space or more wall. */
export const dashes: Codec = {
  summary: 'thin walls drawn with - and |, without posts',
  recognizes: ({ body, options }) =>
    (options.wall ?? options.open) === undefined &&
    /^[ |]?(\w? *)?-[- |\w]*$/.test(body.text(0)) &&
    body.sample().some((line) => /\|.*\|/.test(line) && !/\d\|\d/.test(line)),
  read,
};

function read(source: Source): Reading {
  const { body } = source;
  const top = body.text(0);
  // The right corner is a space, and so was stripped, where the left one is.
  const width = Math.max(body.width(), body.length(0) + Number(/^ [^ ]/.test(top)));
  const isPost = (code: number, line: number, column: number): boolean =>
    code === Char.Bar ||
    (line === 0 && top.startsWith(' ') && top.slice(column - 1, column + 2) === '- -');
  try {
    const pitch = impliedPitch(source, (body.count - 1) / 2, width, isPost);
    return readDrawing(source, { strokeOf, pitch, width, hasPosts: false });
  } catch (error) {
    if (!(error instanceof ParseError) || error.suggestions.length > 0 || !error.line) throw error;
    // Such a drawing may also mean each character as a tile.
    throw error.suggesting([{ wall: '-|' }]);
  }
}

import type { Codec, Reading } from '../codec.js';
import { readLattice, Stroke, strokeOf } from '../reading/lattice.js';
import { impliedPitch } from '../reading/pitch.js';
import type { Source } from '../reading/source.js';
import { drawLattice } from '../writing/lattice.js';
import type { Sheet } from '../writing/sheet.js';
import { sizeHeader } from '../writing/size-header.js';
import { encode } from '../writing/text.js';

const BOX_CHARACTER = /[\u2500-\u257f]/;
/** A post by the walls that meet at it: 1 north, 2 east, 4 south, 8 west. */
const POSTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** `walls` in Unicode box characters: light, heavy or double. */
export const box: Codec = {
  summary: 'thin walls in Unicode box characters',
  recognizes: ({ page }) => BOX_CHARACTER.test(page.body.text(0)),
  read,
  write,
};

function read(source: Source): Reading {
  const { body } = source.page;
  const strokes = body.characters.table((glyph) => {
    if ('─━═'.includes(glyph)) return Stroke.Across;
    if ('│┃║'.includes(glyph)) return Stroke.Down;
    if (BOX_CHARACTER.test(glyph) || glyph === '·') return Stroke.Post;
    // An arrow stands in an opening.
    return /[\u2190-\u21ff]/.test(glyph) ? Stroke.Blank : strokeOf(glyph);
  });
  const width = body.width();
  const isUpright = (code: number): boolean => (strokes[code] & (Stroke.Post | Stroke.Down)) !== 0;
  return readLattice(
    source,
    strokes,
    impliedPitch(source, (body.count - 1) / 2, width, isUpright),
    width,
  );
}

function* write(sheet: Sheet): Iterable<Uint8Array> {
  // Straight walls show no posts, so only a header can say how wide a cell is.
  yield sizeHeader(sheet);
  const decoder = new TextDecoder();
  let [above, posts] = ['', ''];
  for (const bytes of drawLattice(sheet, { post: '+', ends: 'se&' })) {
    const line = decoder.decode(bytes);
    if (line.startsWith('+')) {
      posts = line;
      continue;
    }
    yield encode(joinPosts(above, posts, line) + line.replaceAll('|', '│'));
    above = line;
  }
  yield encode(joinPosts(above, posts, ''));
}

function joinPosts(above: string, posts: string, below: string): string {
  const post = (_: string, at: number): string => {
    const walls = [
      above[at] === '|',
      posts[at + 1] === '-',
      below[at] === '|',
      posts[at - 1] === '-',
    ];
    return POSTS[walls.reduce((bits, isWall, side) => bits | (Number(isWall) << side), 0)];
  };
  return posts.replace(/\+/g, post).replaceAll('-', '─');
}

import type { Codec, Reading } from '../codec.js';
import { readDrawing } from '../../thin-walls/read-drawing.js';
import { Stroke, strokeOf } from '../../thin-walls/strokes.js';
import { impliedPitch } from '../../thin-walls/pitch.js';
import type { Source } from '../../source.js';
import { DRAWN } from '../../writing/losses.js';
import { writeDrawing } from '../../thin-walls/write-drawing.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { sizeHeader } from '../../writing/headers.js';
import { encode } from '../../writing/text.js';

const BOX_CHARACTER = /[\u2500-\u257f]/;
/** A post by the walls that meet at it: 1 north, 2 east, 4 south, 8 west. */
const POSTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** `walls` in Unicode box characters: light, heavy or double. */
export const box: Codec = {
  summary: 'thin walls in Unicode box characters',
  holds: { ...DRAWN, thinWalls: true },
  recognizes: ({ body, stated }) =>
    BOX_CHARACTER.test(body.text(0)) ||
    // A top with no wall at all has only the dots of lone posts.
    (!!stated.size && /^·( [ se&] ·)+$/.test(body.text(0))),
  read,
  write,
};

function boxStrokeOf(symbol: string): number {
  if ('─━═'.includes(symbol)) return Stroke.Across;
  if ('│┃║'.includes(symbol)) return Stroke.Down;
  if (BOX_CHARACTER.test(symbol) || symbol === '·') return Stroke.Post;
  // An arrow stands in an opening.
  return /[\u2190-\u21ff]/.test(symbol) ? Stroke.Blank : strokeOf(symbol);
}

function read(source: Source): Reading {
  const { body } = source;
  const strokes = body.characters.table(boxStrokeOf);
  const width = body.width();
  const isUpright = (code: number): boolean => (strokes[code] & (Stroke.Post | Stroke.Down)) !== 0;
  const pitch = impliedPitch(source, (body.count - 1) / 2, width, isUpright);
  return readDrawing(source, { strokeOf: boxStrokeOf, pitch, width });
}

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  // Straight walls show no posts, so only a header can say how wide a cell is.
  yield encode(sizeHeader(maze));
  const decoder = new TextDecoder();
  let [above, posts] = ['', ''];
  for (const bytes of writeDrawing(maze, { post: '+', ends: 'se&' })) {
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

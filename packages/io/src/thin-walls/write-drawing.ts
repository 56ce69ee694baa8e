import { Char } from '../text/characters.js';
import type { WritableMaze } from '../writing/writable-maze.js';
import { palette } from '../writing/text.js';
import { latticeRows } from '../writing/tile-rows.js';

/** Draws thin walls with cells three characters wide. A solid cell is filled with `#`. */
export function* writeDrawing(
  maze: WritableMaze,
  { post, ends }: { post: string; ends: string },
): Iterable<Uint8Array> {
  const posts = { wall: post, floor: post, path: post, ends: post.repeat(3) };
  const ofPosts: LineStyle = {
    edge: palette(posts),
    flank: palette({ wall: '-', floor: ' ', path: ' ', ends: '   ' }),
    middle: palette({ wall: '-', floor: ' ', path: ' ', ends }),
  };
  const ofCells: LineStyle = {
    edge: palette({ wall: '|', floor: ' ', path: ' ', ends }),
    flank: Uint8Array.of(Char.Hash, ...Array<number>(10).fill(Char.Space)),
    middle: palette({ wall: '#', floor: ' ', path: '*', ends }),
  };
  let line = 0;
  for (const tiles of latticeRows(maze)) yield drawLine(tiles, line++ % 2 ? ofCells : ofPosts);
}

/** The characters for each `Tile`: on a post's column, beside it, and halfway to the next. */
type LineStyle = Record<'edge' | 'flank' | 'middle', Uint8Array>;

function drawLine(tiles: Uint8Array, { edge, flank, middle }: LineStyle): Uint8Array {
  const line = new Uint8Array(2 * tiles.length);
  const last = tiles.length - 1;
  for (let tile = 0, at = 0; tile < last; tile += 2, at += 4) {
    const inner = tiles[tile + 1];
    line[at] = edge[tiles[tile]];
    line[at + 1] = line[at + 3] = flank[inner];
    line[at + 2] = middle[inner];
  }
  line[2 * last] = edge[tiles[last]];
  line[2 * last + 1] = Char.LineFeed;
  return line;
}

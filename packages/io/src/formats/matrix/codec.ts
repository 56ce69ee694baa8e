import { readSymbolText } from '../../symbols/read.js';
import { tileHeaders } from '../../writing/headers.js';
import { DRAWN } from '../../writing/losses.js';
import { paint, palette } from '../../writing/text.js';
import { endsGoWithoutSaying, tileRows } from '../../writing/tile-rows.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import type { Codec } from '../codec.js';

/** Rows of 0 and 1: packed, parted by any separator, or pasted as an array literal. */
export const matrix: Codec = {
  summary: 'rows of 0 and 1',
  extension: 'csv',
  holds: DRAWN,
  headers: (maze) => tileHeaders(maze, `# wall=${maze.wallDigit}`).slice(1),
  // Asked before the drawings, which would take a program's lines for a title.
  recognizes: (source) => source.literal !== false,
  read: readSymbolText,
  write,
};

/** Programs want plain digits, so marks appear only where a reader needs them. */
function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const wall = maze.wallDigit;
  const marked = maze.overlay !== undefined || !endsGoWithoutSaying(maze);
  const floor = String(1 - wall);
  const ends = marked ? 'SE&' : floor.repeat(3);
  const colors = palette({ wall: String(wall), floor, ends, path: '*' });
  for (const tiles of tileRows(maze)) yield paint(tiles, colors, maze.separator);
}

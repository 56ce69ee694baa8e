import { readSymbolText } from '../../symbols/read.js';
import type { Codec } from '../codec.js';
import { Char } from '../../text/characters.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { tileHeaders } from '../../writing/headers.js';
import { DRAWN } from '../../writing/losses.js';
import { paint, palette } from '../../writing/text.js';
import { Tile, tileRows } from '../../writing/tile-rows.js';

/** One character a tile: `*` is wall and a space is floor. `x` is visited and `o` a path. */
export const stars: Codec = {
  summary: 'tiles with * for a wall',
  holds: DRAWN,
  headers: (maze) => tileHeaders(maze, 'wall: *, floor: space'),
  read: readSymbolText,
  write,
};

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const colors = palette({ wall: '*', floor: ' ', ends: 'SE&', path: 'o' });
  let isFirst = true;
  for (const tiles of tileRows(maze)) {
    const line = paint(tiles, colors);
    // Space at the edge would read as margin, so a dot holds the place of floor there.
    if (isFirst || !tiles.includes(Tile.Wall)) {
      for (const edge of [0, tiles.length - 1])
        if (line[edge] === Char.Space) line[edge] = Char.Dot;
    }
    isFirst = false;
    yield line;
  }
}

import type { Codec, Reading } from '../codec.js';
import type { Source } from '../reading/source.js';
import { readTilePicture } from '../reading/tile-picture.js';
import { Char } from '../text/characters.js';
import type { Sheet } from '../writing/sheet.js';
import { headerIfNeeded } from '../writing/size-header.js';
import { paint, palette } from '../writing/text.js';
import { Tile, tileRows } from '../writing/tile-rows.js';

/** One character a tile: `*` is wall and a space is floor. `x` is visited and `o` a path. */
export const stars: Codec = {
  summary: 'tiles with * for a wall',
  recognizes: ({ page }) => page.body.sample().some((line) => /[*SE&]/.test(line)),
  read,
  write,
};

function read(source: Source): Reading {
  // With no space anywhere, X is as likely the wall and * the floor.
  const hasSpaces = source.page.body.sample().some((line) => line.includes(' '));
  return readTilePicture(source, {
    wall: '*',
    floor: hasSpaces ? ' .xXoO' : ' .xoO',
    spaceFloor: true,
  });
}

function* write(sheet: Sheet): Iterable<Uint8Array> {
  const colors = palette({ wall: '*', floor: ' ', ends: 'SE&', path: 'o' });
  let isFirst = true;
  yield* headerIfNeeded(sheet, true);
  for (const tiles of tileRows(sheet)) {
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

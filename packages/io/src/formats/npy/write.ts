// NumPy's own format, version 1.0: a padded header that is a Python dict, then the values.
import { concatenate } from '@mazeworks/core/internal/collections';
import { tileSize } from '../../writing/headers.js';
import { encode } from '../../writing/text.js';
import { Tile, tileRows } from '../../writing/tile-rows.js';
import type { WritableMaze } from '../../writing/writable-maze.js';

const HEADER_BYTES = 128;

/** For an array of two or more axes. */
export function npyHeader(
  shape: readonly number[],
  type: '|u1' | '<i4' | '<f8' = '|u1',
): Uint8Array {
  const lead = Uint8Array.of(0x93, ...encode('NUMPY'), 1, 0, HEADER_BYTES - 10, 0);
  const dict = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(', ')}), }`;
  return concatenate([lead, encode(`${dict.padEnd(HEADER_BYTES - 11)}\n`)]);
}

export function* writeNpy(maze: WritableMaze): Iterable<Uint8Array> {
  const { rows, cols } = tileSize(maze);
  yield npyHeader([rows, cols]);
  for (const tiles of tileRows(maze)) yield tiles.map((tile) => Number(tile === Tile.Wall));
}

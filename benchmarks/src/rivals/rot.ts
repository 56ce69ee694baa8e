import ROT from 'rot-js';
import { SEED } from '../mazes.js';

/** Makes a maze of `side` by `side` cells as rot-js does: in tiles, handed over one by one. */
export function rotMaze(kind: 'EllerMaze' | 'DividedMaze', side: number): Uint8Array {
  const width = 2 * side + 1;
  const tiles = new Uint8Array(width * width);
  ROT.RNG.setSeed(SEED);
  new ROT.Map[kind](width, width).create((x, y, wall) => {
    tiles[y * width + x] = wall;
  });
  return tiles;
}

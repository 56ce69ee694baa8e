// For @mazeworks/disk, which runs the bulk search on one tile at a time.
export { fillTile, type FloodRequest, floodTile } from '../engines/bitboard/tile.js';
export { finish } from '../search/work.js';

import type { Size } from '@mazeworks/core/internal';
import { Blocking } from '../blocking.js';
import type { MazeGenerator } from '../generator.js';
import type { Random } from '../random.js';

const PITCH = { least: 4, most: 16 };
const DOOR_SHARE = 0.8;

/** Square rooms with a door in four walls of five, as in Moving AI's room maps. Linear time. */
export const rooms: MazeGenerator = {
  name: 'rooms',
  summary: 'Joins square rooms by narrow doors.',
  kind: 'tiles',
  perfect: false,
  bytesPerCell: 4,
  begin: (builder, random) => new Blocking(builder, wallsOf(builder, random)),
};

/** Each room owns the wall below it and the one to its right. */
function wallsOf({ rows, cols }: Size, random: Random): (tile: number) => boolean {
  const pitch = Math.min(Math.max(PITCH.least, Math.max(rows, cols) >> 2), PITCH.most);
  const [wall, across] = [pitch - 1, Math.ceil(cols / pitch)];
  const doors = (): Int8Array =>
    new Int8Array(Math.ceil(rows / pitch) * across).map(() =>
      random.fraction() < DOOR_SHARE ? random.below(wall) : -1,
    );
  const [below, beside] = [doors(), doors()];
  return (tile) => {
    const row = Math.floor(tile / cols);
    const col = tile - row * cols;
    const room = Math.floor(row / pitch) * across + Math.floor(col / pitch);
    if (row % pitch === wall && row < rows - 1) return col % pitch !== below[room];
    return col % pitch === wall && col < cols - 1 && row % pitch !== beside[room];
  };
}

import { storageOf } from '@mazeworks/core/internal';
import { readSymbolText } from '../../symbols/read.js';
import { HIDDEN_COSTS } from '../../text/sections.js';
import type { Codec } from '../codec.js';
import { Char } from '../../text/characters.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { tileHeaders } from '../../writing/headers.js';
import { DRAWN } from '../../writing/losses.js';
import { encode, paint, palette } from '../../writing/text.js';
import { Tile, tileRows } from '../../writing/tile-rows.js';

/** Tiles with `#` or the like for a wall, `.` or a space for floor, and digits for entry costs. */
export const tiles: Codec = {
  summary: 'tiles with # for a wall and digits for entry costs',
  holds: { ...DRAWN, weights: hasDigitWeights },
  headers: (maze) => tileHeaders(maze, 'wall: #, floor: .'),
  read: readSymbolText,
  write,
};

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const colors = palette({ wall: '#', floor: '.', ends: 'SE&', path: '*' });
  const weights =
    hasDigitWeights(maze) && maze.grid ? storageOf(maze.grid).weights?.values : undefined;
  let start = 0;
  const hidden: number[] = [];
  for (const row of tileRows(maze)) {
    const line = paint(row, colors);
    for (let col = 0; weights && col < row.length; col++) {
      const weight = weights[start + col];
      if (weight !== 1 && row[col] === Tile.Floor) line[col] = Char.Zero + weight;
      if (row[col] > Tile.Floor) hidden.push(weight);
    }
    start += row.length;
    yield line;
  }
  if (hidden.every((weight) => weight === 1)) return;
  // An unsolved maze stays a plain block of rows, which is what other programs expect.
  if (maze.overlay ?? maze.arrows.length) yield encode(`${HIDDEN_COSTS}${hidden.join('')}\n`);
  else maze.reportLoss('tiles cannot hold the weight of a start or a goal');
}

function hasDigitWeights({ grid }: WritableMaze): boolean {
  if (grid?.kind !== 'tiles') return false;
  const values = storageOf(grid).weights?.values ?? [];
  return values.every((weight) => Number.isInteger(weight) && weight >= 1 && weight <= 9);
}

import { analyze } from '@mazeworks/core';
import { Bit, sameCell, storageOf } from '@mazeworks/core/internal';
import { readSymbolText } from '../../symbols/read.js';
import { MOST_TILES_DOUBTED } from '../../symbols/structure.js';
import { cornerEnds } from '../../symbols/to-maze.js';
import { cluesOfShape } from '../../symbols/walls.js';
import { Alphabet, Char } from '../../text/characters.js';
import { encode, paint, palette } from '../../writing/text.js';
import { tileRows } from '../../writing/tile-rows.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import type { Codec } from '../codec.js';

/** Rows of 0 and 1: packed, parted by any separator, or pasted as an array literal. */
export const matrix: Codec = {
  summary: 'rows of 0 and 1',
  extension: 'csv',
  isTiled: true,
  // Asked before the drawings, which would take a program's lines for a title.
  recognizes: (source) => source.literal !== false,
  read: readSymbolText,
  write,
};

/** Programs want plain digits, so marks and a `wall=` line appear only where a reader needs them. */
function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const wall = maze.wallDigit;
  const marked = maze.overlay !== undefined || !endsGoWithoutSaying(maze);
  const floor = String(1 - wall);
  const ends = marked ? 'SE&' : floor.repeat(3);
  const colors = palette({ wall: String(wall), floor, ends, path: '*' });
  if (!wallGoesWithoutSaying(maze, marked)) yield encode(`# wall=${wall}\n`);
  for (const tiles of tileRows(maze)) yield paint(tiles, colors, maze.separator);
}

function endsGoWithoutSaying({ grid, kind, starts, goals, openings }: WritableMaze): boolean {
  if (starts.length !== 1 || goals.length !== 1) return false;
  if (kind === 'tiles') {
    const custom = grid && cornerEnds(grid).customaryEnds;
    return !!custom && sameCell(starts[0], custom.start) && sameCell(goals[0], custom.goals[0]);
  }
  if (openings.length !== 2) return false;
  const [entrance, exit] = openings;
  const runsDown = entrance.side === 'west' && exit.side === 'east' && entrance.row <= exit.row;
  return (
    runsDown && entrance.col === 0 && sameCell(entrance, starts[0]) && sameCell(exit, goals[0])
  );
}

function wallGoesWithoutSaying(
  { grid, rows, cols, kind, wallDigit, starts }: WritableMaze,
  marked: boolean,
): boolean {
  const cells = grid && storageOf(grid).cells;
  if (kind === 'walls') {
    if (rows * cols === 1 || cells?.includes(Bit.Solid)) return false;
    // Without marks, a lattice is only trusted if its rooms are joined.
    const isTrusted = !grid || (marked && starts.length > 0) || rows * cols > MOST_TILES_DOUBTED;
    return isTrusted || analyze({ grid, starts: [], goals: [] }).components === 1;
  }
  if (marked || !cells) return false;
  const codes = cells.map((cell) => Char.Zero + (cell & Bit.Solid ? wallDigit : 1 - wallDigit));
  if (!codes.includes(Char.Zero + wallDigit)) return true;
  const { clues } = cluesOfShape({ rows, cols, codes, alphabet: new Alphabet() }, ['0', '1']);
  return clues.at(0)?.wall === String(wallDigit);
}

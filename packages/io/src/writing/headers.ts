import { Bit, storageOf } from '@mazeworks/core/internal';
import { encode } from './text.js';
import type { WritableMaze } from './writable-maze.js';

/** More marks than this may pass for the floor. */
const MOST_PLAIN_MARKS = 8;

/** The lines without which a reader could mistake the width of a tile, or the role of a symbol. */
export function* headersIfNeeded(maze: WritableMaze, wall: '#' | '*'): Iterable<Uint8Array> {
  const cells = maze.kind === 'tiles' && maze.grid ? storageOf(maze.grid).cells : undefined;
  const top = cells?.subarray(0, maze.cols).map((cell) => cell & Bit.Solid);
  if (top && maze.cols > 2) {
    const mayLookParted = wall === '*' && top.every((solid, col) => col % 2 === 0 || !solid);
    const isPaired = (row?: Uint8Array): boolean =>
      !!row?.every((cell, at) => !((cell ^ row[at & ~1]) & Bit.Solid));
    const mayLookDoubled =
      top.length % 4 === 2
        ? isPaired(top)
        : top.length % 2 === 0 && top.length >= 10 && isPaired(cells);
    if (mayLookParted || mayLookDoubled) yield sizeHeader(maze);
  }
  // With no wall in sight, the symbols of a path would be taken for it.
  if (maze.overlay && cells && !cells.includes(Bit.Solid)) yield encode(`wall: ${wall}\n`);
  if (Math.max(maze.starts.length, maze.goals.length) > MOST_PLAIN_MARKS && cells)
    yield encode(`wall: ${wall}, floor: ${wall === '#' ? '.' : 'space'}\n`);
}

export function sizeHeader({ rows, cols }: WritableMaze): Uint8Array {
  return encode(`${rows} rows ${cols} cols\n`);
}

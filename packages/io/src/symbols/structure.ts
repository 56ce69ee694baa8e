// What the shape of a table says about which symbol is its wall.
import { analyze, Grid, solve } from '@mazeworks/core';
import { cellAt, cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';
import { Char } from '../text/characters.js';

/** A byte for each tile, row by row. */
export interface Tiles extends Size {
  readonly codes: Uint8Array;
}

/** Smaller than this, a ring of floor around a block looks just like a wall around a room. */
const FEWEST_TILES_TO_JUDGE = 35;
export const MOST_TILES_DOUBTED = 2 ** 20;

/** A thin-wall maze drawn as tiles: the corner's symbol on every post, and in no room. */
export function isLattice({ rows, cols, codes }: Tiles): boolean {
  if (rows % 2 === 0 || cols % 2 === 0 || Math.min(rows, cols) < 3 || rows * cols < 15)
    return false;
  const post = codes[0];
  // Chance never gets this far.
  for (let row = 0; row < Math.min(rows, 256); row++) {
    const onPosts = row % 2 === 0;
    for (let col = row % 2; col < cols; col += 2) {
      if ((codes[row * cols + col] === post) !== onPosts) return false;
    }
  }
  return true;
}

/**
 * Whether the rooms of a lattice are joined as a maze's are. Pillars in a field, and the walls of a
 * small matrix, often stand on every other tile too, but they lie apart.
 */
export function hasJoinedRooms({ rows, cols, codes }: Tiles): boolean {
  if (codes.length > MOST_TILES_DOUBTED) return true;
  const grid = Grid.fromTiles({ rows, cols, open: codes.map((code) => Number(code !== codes[0])) });
  return analyze({ grid, starts: [], goals: [] }).components <= (codes.length < 49 ? 1 : 2);
}

/** Whether a path joins two tiles, if `wall` is the only code that blocks. */
export function areJoined(tiles: Tiles, wall: number, [from, to]: number[]): boolean {
  const grid = Grid.fromTiles({ ...tiles, open: tiles.codes.map((code) => Number(code !== wall)) });
  return solve(grid, { start: cellAt(tiles, from), goal: cellAt(tiles, to) }).status === 'found';
}

/** The tiles at a depth below the edge, without the corners. */
export function ringOf(size: Size, depth = 0): number[] {
  const inner = { rows: size.rows - 2 * depth, cols: size.cols - 2 * depth };
  return SIDES.flatMap((side) => cellsAlong(inner, side).slice(1, -1)).map(({ row, col }) =>
    indexOf(size, { row: row + depth, col: col + depth }),
  );
}

/**
 * Whether the corner's symbol is an outer wall. It is `sure` to be if it closes the border, or
 * nearly does, and the other symbols form passages and not scattered blocks.
 */
export function frameOf(tiles: Tiles): 'sure' | 'maybe' | 'none' {
  const { rows, cols, codes } = tiles;
  const frame = codes[0];
  const corners = [cols - 1, codes.length - cols, codes.length - 1];
  if (Math.min(rows, cols) < 3 || corners.some((corner) => codes[corner] !== frame)) return 'none';
  const border = ringOf(tiles);
  const gaps = border.filter((tile) => codes[tile] !== frame);
  if (gaps.length > (border.length + 4) / 5) return 'none';
  // Zero is mostly floor, so in a small table it is no frame unless its doors lead to each other.
  const isSmallZero = frame === Char.Zero && codes.length < FEWEST_TILES_TO_JUDGE;
  if (isSmallZero && gaps.length > 1 && !areJoined(tiles, frame, gaps)) return 'none';

  const open = codes.map((code) => Number(code !== frame));
  const total = open.reduce((sum, isOpen) => sum + isOpen, 0);
  if (total === 0) return 'maybe';
  const start = (gaps.length > 0 ? gaps : [open.indexOf(1)]).map((tile) => cellAt(tiles, tile));
  const { visited } = solve(Grid.fromTiles({ rows, cols, open }), { start, goal: [] });
  const inside = (rows - 2) * (cols - 2);
  if (visited <= total / 2 || visited - gaps.length < inside / 4)
    return gaps.length === 0 ? 'maybe' : 'none';

  // A maze in a margin of floor has its own wall one tile further in.
  const second = ringOf(tiles, 1);
  const isMargin = second.filter((tile) => open[tile]).length >= 0.9 * second.length;
  const isRoomy = total >= 0.75 * inside && gaps.length + (rows - 4) * (cols - 4) >= 25;
  const isSure = rows * cols >= FEWEST_TILES_TO_JUDGE && visited - gaps.length >= inside / 3;
  return isSure && (!isMargin || isRoomy) ? 'sure' : 'maybe';
}

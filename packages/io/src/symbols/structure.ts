// What the shape of a table says about which symbol is its wall.
import { Grid, solve } from '@mazeworks/core';
import { cellAt, cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';

/** A byte for each tile, row by row. */
export interface Tiles extends Size {
  readonly codes: Uint8Array;
}

/** Smaller than this, a ring of floor around a block looks just like a wall around a room. */
const FEWEST_TILES_TO_JUDGE = 35;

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

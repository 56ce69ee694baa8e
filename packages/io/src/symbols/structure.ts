// Measures of a table's shape, which say whether its open tiles look like a maze.
import { bfs, type Cell, dijkstra, Grid, solve } from '@mazeworks/core';
import { cellAt, cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';

/** 1 for each open tile and 0 for each wall, row by row. */
export interface Mask extends Size {
  readonly open: Uint8Array;
}

/** A pattern that holds for this many rows is no chance. */
const MOST_ROWS_SAMPLED = 256;
/** Smaller than this, a ring of floor around a block looks just like a wall around a room. */
const FEWEST_TILES_OF_A_FRAME = 35;

/**
 * Thin walls drawn as tiles: wall on every post and floor in every room. The first post is at
 * 0,0 with an outer wall, and at 1,1 without one. Either lattice is the other with its symbols swapped.
 */
export function isLattice({ rows, cols, open }: Mask, firstPost: 0 | 1): boolean {
  if (rows % 2 === 0 || cols % 2 === 0 || Math.min(rows, cols) < 3 || rows * cols < 15)
    return false;
  for (let row = 0; row < Math.min(rows, MOST_ROWS_SAMPLED); row++) {
    for (let col = row % 2; col < cols; col += 2)
      if (open[row * cols + col] !== ((row % 2) ^ firstPost)) return false;
  }
  return true;
}

/** In any joined region a tile has two open neighbours on average, so far fewer are loose blocks. */
export function isScattered({ rows, cols, open }: Mask): boolean {
  const end = Math.min(rows - 1, MOST_ROWS_SAMPLED) * cols;
  let [tiles, joins] = [0, 0];
  for (let tile = 0; tile < end; tile++) {
    tiles += open[tile];
    joins += open[tile] * (open[tile + cols] + ((tile + 1) % cols && open[tile + 1]));
  }
  return end >= 64 && joins < 0.75 * tiles;
}

export function countOpen({ open }: Mask): number {
  let count = 0;
  for (let tile = 0; tile < open.length; tile++) count += open[tile];
  return count;
}

/** How many tiles can be reached from some open ones. */
export function reach(mask: Mask, start: readonly Cell[], diagonal?: 'squeeze'): number {
  const solver = diagonal ? dijkstra : bfs;
  return solve(Grid.fromTiles(mask), { start, goal: [], solver, diagonal }).visited;
}

/** The tiles at a depth below the edge, without the corners. */
function ringOf(size: Size, depth = 0): number[] {
  const inner = { rows: size.rows - 2 * depth, cols: size.cols - 2 * depth };
  return SIDES.flatMap((side) => cellsAlong(inner, side).slice(1, -1)).map(({ row, col }) =>
    indexOf(size, { row: row + depth, col: col + depth }),
  );
}

export function cornersOf({ rows, cols, open }: Mask): number[] {
  return [0, cols - 1, (rows - 1) * cols, rows * cols - 1].map((tile) => open[tile]);
}

/** The open tiles of a border that is nearly all wall, or undefined for any other border. */
export function doorsOf(mask: Mask): Cell[] | undefined {
  if (Math.min(mask.rows, mask.cols) < 3 || cornersOf(mask).includes(1)) return undefined;
  const border = ringOf(mask);
  const doors = border.filter((tile) => mask.open[tile]).map((tile) => cellAt(mask, tile));
  return doors.length <= (border.length + 4) / 5 ? doors : undefined;
}

/** A closed border is `sure` to be an outer wall if it holds a lattice or passages, and not a block or two. */
export function frameOf(mask: Mask, doors: readonly Cell[]): 'sure' | 'maybe' | undefined {
  const { rows, cols, open } = mask;
  if (isLattice(mask, 0)) return 'sure';
  const total = countOpen(mask);
  const reached = reach(mask, doors.length > 0 ? doors : [cellAt(mask, open.indexOf(1))]);
  const inside = (rows - 2) * (cols - 2);
  const share = (reached - doors.length) / inside;
  const isLarge = rows * cols >= FEWEST_TILES_OF_A_FRAME;
  // The doors may also be cut off from most of a maze.
  if (reached <= total / 2 || share < 1 / 4)
    return doors.length === 0 || (isLarge && total - doors.length > 0.45 * inside)
      ? 'maybe'
      : undefined;

  // A maze in a margin of floor has its own wall one tile further in.
  const second = ringOf(mask, 1);
  const isMargin = second.filter((tile) => open[tile]).length >= 0.9 * second.length;
  const isRoomy = total >= 0.75 * inside && doors.length + (rows - 4) * (cols - 4) >= 25;
  return isLarge && share >= 1 / 3 && (!isMargin || isRoomy) ? 'sure' : 'maybe';
}

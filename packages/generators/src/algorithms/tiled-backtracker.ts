import { Bit, type Size, Tiling } from '@mazeworks/core/internal';
import type { MazeGenerator, RowPlanner } from '../generator.js';
import { Random, Stream } from '../random.js';
import { RowByRow } from '../row-by-row.js';
import { planEller } from './eller.js';

/**
 * Carves each square tile with a backtracker of its own, and joins the tiles by one door for each
 * passage of a small maze of Eller's. A tree of trees is a tree. The tiles do not depend on each other,
 * so threads can share them, and only one row of tiles is in memory. Linear time.
 */
export const tiledBacktracker: MazeGenerator = {
  name: 'tiled-backtracker',
  summary: 'Digs squares of 256 cells a side apart from each other, and joins them by doors.',
  kind: 'walls',
  perfect: true,
  planRows: planTiles,
  begin: (builder, random) => new RowByRow(builder, planTiles(random, builder)),
};

export const TILE_SIDE = 256;

/** The rows of tiles `from` up to `to`. */
export interface Bands {
  readonly from: number;
  readonly to: number;
}

/** All that it takes to carve the tiles of some bands. It survives `postMessage`. */
export interface TileRecipe extends Size, Bands {
  readonly salt: number;
}

/** Gives the north and east exits within each tile of a row of tiles, one row of cells after another. */
export type BandSource = (band: number) => Uint8Array;

/** Its row 0 is the top of `bands`. The row below them gets its north exits alone. */
export function planTiles(
  random: Random,
  { rows, cols }: Size,
  bandsOf = onThisThread,
  bands?: Bands,
): RowPlanner {
  const { down, across } = new Tiling({ rows, cols }, TILE_SIDE);
  const { from, to } = bands ?? { from: 0, to: down };
  const carved = bandsOf({ rows, cols, from, to, salt: random.bits() >>> 0 });
  const planDoors = planEller(random, { rows: down, cols: across });
  const doors = new Uint8Array(across);
  const drawDoors = (band: number, open: (cell: number, exit: Bit) => void): void => {
    planDoors(doors, band);
    doors.forEach((exits, tile) => {
      const [top, left] = [band * TILE_SIDE, tile * TILE_SIDE];
      if (exits & Bit.North) open(left + random.below(Math.min(TILE_SIDE, cols - left)), Bit.North);
      if (exits & Bit.East)
        open(random.below(Math.min(TILE_SIDE, rows - top)) * cols + left + TILE_SIDE - 1, Bit.East);
    });
  };
  // The doors come from one stream of random numbers, so the earlier ones must be drawn too.
  for (let band = 0; band < from; band++) drawDoors(band, () => undefined);
  let cells: Uint8Array;
  return (plan, row) => {
    if (row % TILE_SIDE === 0) {
      const band = from + row / TILE_SIDE;
      cells = band < to ? carved(band) : new Uint8Array(cols);
      drawDoors(band, (cell, exit) => {
        if (cell < cells.length) cells[cell] |= exit;
      });
    }
    const start = (row % TILE_SIDE) * cols;
    plan.set(cells.subarray(start, start + cols));
  };
}

function onThisThread(recipe: TileRecipe): BandSource {
  const cells = new Uint8Array(Math.min(TILE_SIDE, recipe.rows) * recipe.cols);
  const carver = new TileCarver(recipe);
  const { across } = carver.tiling;
  return (band) => {
    for (let tile = 0; tile < across; tile++) carver.carve(band * across + tile, cells);
    return cells;
  };
}

/** A tile has a margin of cells that count as dug, so that nothing checks its bounds. */
const STRIDE = TILE_SIDE + 8;
const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1);
const DUG = 16;

export class TileCarver {
  readonly tiling: Tiling;
  readonly #salt: number;
  readonly #tile = new Uint8Array(STRIDE * (TILE_SIDE + 2));
  readonly #stack = new Int32Array(TILE_SIDE ** 2 + 1);

  constructor(recipe: TileRecipe) {
    this.tiling = new Tiling(recipe, TILE_SIDE);
    this.#salt = recipe.salt;
  }

  /** Writes one tile into its place in `cells`, which holds a row of tiles. */
  carve(index: number, cells: Uint8Array): void {
    const { row: top, col: left, rows: height, cols: width } = this.tiling.tileOf(index);
    const { cols } = this.tiling.size;
    const tile = this.#tile.fill(DUG);
    const startOf = (row: number): number => (row + 1) * STRIDE + 4;
    for (let row = 0; row < height; row++) tile.fill(0, startOf(row), startOf(row) + width);
    const random = new Random(
      this.#salt + 2 ** 32 * ((top / TILE_SIDE) % 2 ** 20),
      Stream.Tiles + left / TILE_SIDE,
    );
    dig(
      tile,
      this.#stack,
      startOf(random.below(height)) + random.below(width),
      height * width - 1,
      random,
    );
    const words = new Int32Array(tile.buffer);
    for (let at = 0; at < words.length; at++) words[at] &= (Bit.North | Bit.East) * 0x01010101;
    for (let row = 0; row < height; row++)
      cells.set(tile.subarray(startOf(row), startOf(row) + width), row * cols + left);
  }
}

/** Only a cell that has another way left is stacked, so backing up skips the corridors. */
function dig(
  tile: Uint8Array,
  stack: Int32Array,
  first: number,
  count: number,
  random: Random,
): void {
  let cell = first;
  let depth = 0;
  tile[cell] = DUG;
  while (count > 0) {
    const dug =
      (tile[cell - STRIDE] >> 4) |
      ((tile[cell + 1] >> 3) & 2) |
      ((tile[cell + STRIDE] >> 2) & 4) |
      ((tile[cell - 1] >> 1) & 8);
    const sides = dug ^ Bit.Exits;
    if (sides === 0) {
      cell = stack[--depth];
      continue;
    }
    const heading = random.headingAmong(sides);
    stack[depth] = cell;
    depth += (0 - (sides & (sides - 1))) >>> 31;
    tile[cell] |= 1 << heading;
    cell += STEPS[heading];
    tile[cell] = DUG | (1 << (heading ^ 2));
    count--;
  }
}

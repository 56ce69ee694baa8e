import { Bit, type Size } from '@mazeworks/core/internal';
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

/** All that it takes to carve any tile. It survives `postMessage`. */
export interface Tiling extends Size {
  readonly salt: number;
}

/** Gives the north and east exits within each tile of a row of tiles, one row of cells after another. */
export type BandSource = (band: number) => Uint8Array;

export function planTiles(
  random: Random,
  { rows, cols }: Size,
  bandsOf = onThisThread,
): RowPlanner {
  const tiles = { rows: Math.ceil(rows / TILE_SIDE), cols: Math.ceil(cols / TILE_SIDE) };
  const carved = bandsOf({ rows, cols, salt: random.bits() >>> 0 });
  const planDoors = planEller(random, tiles);
  const doors = new Uint8Array(tiles.cols);
  let band: Uint8Array;
  return (plan, row) => {
    if (row % TILE_SIDE === 0) {
      band = carved(row / TILE_SIDE);
      planDoors(doors, row / TILE_SIDE);
      doors.forEach((exits, tile) => {
        const left = tile * TILE_SIDE;
        if (exits & Bit.North)
          band[left + random.below(Math.min(TILE_SIDE, cols - left))] |= Bit.North;
        if (exits & Bit.East)
          band[random.below(Math.min(TILE_SIDE, rows - row)) * cols + left + TILE_SIDE - 1] |=
            Bit.East;
      });
    }
    const start = (row % TILE_SIDE) * cols;
    plan.set(band.subarray(start, start + cols));
  };
}

function onThisThread(tiling: Tiling): BandSource {
  const cells = new Uint8Array(Math.min(TILE_SIDE, tiling.rows) * tiling.cols);
  const carver = new TileCarver(tiling);
  return (band) => {
    for (let left = 0; left < tiling.cols; left += TILE_SIDE)
      carver.carve(band, left / TILE_SIDE, cells);
    return cells;
  };
}

/** A tile has a margin of cells that count as dug, so that nothing checks its bounds. */
const STRIDE = TILE_SIDE + 8;
const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1);
const DUG = 16;

export class TileCarver {
  readonly #tiling: Tiling;
  readonly #tile = new Uint8Array(STRIDE * (TILE_SIDE + 2));
  readonly #stack = new Int32Array(TILE_SIDE ** 2 + 1);

  constructor(tiling: Tiling) {
    this.#tiling = tiling;
  }

  /** Writes one tile into its place in `cells`, which holds a row of tiles. */
  carve(band: number, across: number, cells: Uint8Array): void {
    const { rows, cols, salt } = this.#tiling;
    const tile = this.#tile.fill(DUG);
    const height = Math.min(TILE_SIDE, rows - band * TILE_SIDE);
    const width = Math.min(TILE_SIDE, cols - across * TILE_SIDE);
    const startOf = (row: number): number => (row + 1) * STRIDE + 4;
    for (let row = 0; row < height; row++) tile.fill(0, startOf(row), startOf(row) + width);
    const random = new Random(salt + 2 ** 32 * (band % 2 ** 20), Stream.Tiles + across);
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
      cells.set(tile.subarray(startOf(row), startOf(row) + width), row * cols + across * TILE_SIDE);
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

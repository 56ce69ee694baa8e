// The backtracker that digs one tile of `tiled-backtracker`.
import { Bit, type Size, Tiling } from '@mazeworks/core/internal';
import { Random, Stream } from './random.js';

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

/** A tile has a margin of cells that count as dug, so that nothing checks its bounds. */
const STRIDE = TILE_SIDE + 8;
const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1);
const DUG = 16;

/** A cell's number in the maze, and the side of it that is opened. */
export interface Passage {
  readonly cell: number;
  readonly heading: number;
}

export class TileCarver {
  readonly tiling: Tiling;
  readonly #salt: number;
  readonly #tile = new Uint8Array(STRIDE * (TILE_SIDE + 2));
  readonly #stack = new Int32Array(TILE_SIDE ** 2 + 1);
  /** Four times a place in the tile plus a heading, for each passage from the last that was dug to the first. */
  readonly #passages = new Int32Array(TILE_SIDE ** 2);
  #index = 0;

  constructor(recipe: Omit<TileRecipe, keyof Bands>) {
    this.tiling = new Tiling(recipe, TILE_SIDE);
    this.#salt = recipe.salt;
  }

  /** Writes the north and east exits of one tile into its place in `cells`, which holds a row of tiles. */
  carve(index: number, cells: Uint8Array): void {
    this.dig(index);
    this.copyTo(cells, Bit.North | Bit.East, 0);
  }

  /** Returns the number of the tile's passages. */
  dig(index: number): number {
    const { row: top, col: left, rows, cols } = this.tiling.tileOf((this.#index = index));
    const tile = this.#tile.fill(DUG);
    for (let row = 0; row < rows; row++) tile.fill(0, startOf(row), startOf(row) + cols);
    const random = new Random(
      this.#salt + 2 ** 32 * ((top / TILE_SIDE) % 2 ** 20),
      Stream.Tiles + left / TILE_SIDE,
    );
    const first = startOf(random.below(rows)) + random.below(cols);
    dig(tile, this.#stack, this.#passages.subarray(0, rows * cols - 1), first, random);
    return rows * cols - 1;
  }

  /** Copies some exits of the tile that was dug last. By default `cells` is the whole maze. */
  copyTo(cells: Uint8Array, exits: number, firstRow?: number): void {
    const { row: top, col: left, rows, cols } = this.tiling.tileOf(this.#index);
    const words = new Int32Array(this.#tile.buffer);
    for (let at = 0; at < words.length; at++) words[at] &= exits * 0x01010101;
    for (let row = 0; row < rows; row++) {
      const place = ((firstRow ?? top) + row) * this.tiling.size.cols + left;
      cells.set(this.#tile.subarray(startOf(row), startOf(row) + cols), place);
    }
  }

  /** The passage of that tile after which `later` more were dug. */
  passage(later: number): Passage {
    const { row, col } = this.tiling.tileOf(this.#index);
    const place = (this.#passages[later] >> 2) - startOf(0);
    return {
      cell: (row + Math.floor(place / STRIDE)) * this.tiling.size.cols + col + (place % STRIDE),
      heading: this.#passages[later] & 3,
    };
  }
}

function startOf(row: number): number {
  return (row + 1) * STRIDE + 4;
}

/** Only a cell that has another way left is stacked, so backing up skips the corridors. */
function dig(
  tile: Uint8Array,
  stack: Int32Array,
  passages: Int32Array,
  first: number,
  random: Random,
): void {
  let cell = first;
  let depth = 0;
  let count = passages.length;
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
    passages[--count] = (cell << 2) | heading;
    tile[cell] |= 1 << heading;
    cell += STEPS[heading];
    tile[cell] = DUG | (1 << (heading ^ 2));
  }
}

import { Bit, Heading, type Size, Tiling } from '@mazeworks/core/internal';
import type { Carver, MazeGenerator, RowPlanner } from '../generator.js';
import type { GridBuilder } from '../grid-builder.js';
import type { Random } from '../random.js';
import {
  type Bands,
  type Passage,
  TILE_SIDE,
  TileCarver,
  type TileRecipe,
} from '../tile-carver.js';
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
  begin: (builder, random) => new TileByTile(builder, random),
};

/** Gives the north and east exits within each tile of a row of tiles, one row of cells after another. */
export type BandSource = (band: number) => Uint8Array;

/** Its row 0 is the top of `bands`. The row below them gets its north exits alone. */
export function planTiles(
  random: Random,
  { rows, cols }: Size,
  bandsOf = onThisThread,
  bands?: Bands,
): RowPlanner {
  const { from, to } = bands ?? { from: 0, to: Math.ceil(rows / TILE_SIDE) };
  const carved = bandsOf({ rows, cols, from, to, salt: random.bits() >>> 0 });
  const doorsOf = planDoors(random, { rows, cols });
  // The doors come from one stream of random numbers, so the earlier ones must be drawn too.
  for (let band = 0; band < from; band++) doorsOf(band);
  let cells: Uint8Array;
  return (plan, row) => {
    if (row % TILE_SIDE === 0) {
      const band = from + row / TILE_SIDE;
      cells = band < to ? carved(band) : new Uint8Array(cols);
      for (const { cell, heading } of doorsOf(band))
        if (cell < cells.length) cells[cell] |= 1 << heading;
    }
    const start = (row % TILE_SIDE) * cols;
    plan.set(cells.subarray(start, start + cols));
  };
}

/** Gives the doors of each row of tiles in turn, with their cells counted from the top of that row. */
function planDoors(random: Random, { rows, cols }: Size): (band: number) => Passage[] {
  const { down, across } = new Tiling({ rows, cols }, TILE_SIDE);
  const planRow = planEller(random, { rows: down, cols: across });
  const plan = new Uint8Array(across);
  return (band) => {
    const doors: Passage[] = [];
    planRow(plan, band);
    plan.forEach((exits, tile) => {
      const [top, left] = [band * TILE_SIDE, tile * TILE_SIDE];
      if (exits & Bit.North) {
        const col = random.below(Math.min(TILE_SIDE, cols - left));
        doors.push({ cell: left + col, heading: Heading.North });
      }
      if (exits & Bit.East) {
        const row = random.below(Math.min(TILE_SIDE, rows - top));
        doors.push({ cell: row * cols + left + TILE_SIDE - 1, heading: Heading.East });
      }
    });
    return doors;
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

/** Takes a step for each passage in the order of its digging, and then one for each door. */
class TileByTile implements Carver {
  readonly action = 'carve';
  cell = 0;
  readonly #builder: GridBuilder;
  readonly #carver: TileCarver;
  readonly #doors: Passage[];
  /** The next tile to dig, and how many passages of the one before are yet to be opened. */
  #nextTile = 0;
  #pending = 0;
  #stepsLeft: number;

  constructor(builder: GridBuilder, random: Random) {
    const { rows, cols } = (this.#builder = builder);
    this.#carver = new TileCarver({ rows, cols, salt: random.bits() >>> 0 });
    const doorsOf = planDoors(random, builder);
    this.#doors = Array.from({ length: this.#carver.tiling.down }, (_, band) =>
      doorsOf(band).map(({ cell, heading }) => ({ cell: cell + band * TILE_SIDE * cols, heading })),
    )
      .flat()
      .reverse();
    this.#stepsLeft = rows * cols - 1;
  }

  get done(): boolean {
    return this.#stepsLeft === 0;
  }

  advance(budget: number): number {
    const isInTiles = this.#stepsLeft > this.#doors.length;
    const taken = isInTiles ? this.#dig(budget) : 1;
    if (!isInTiles) this.#open(this.#doors.pop() as Passage);
    this.#stepsLeft -= taken;
    return taken;
  }

  #dig(budget: number): number {
    const carver = this.#carver;
    while (this.#pending === 0) this.#pending = carver.dig(this.#nextTile++);
    const taken = Math.min(budget, this.#pending);
    const later = this.#pending - taken;
    // A finished tile is copied whole. Its last passage is opened again only to say where the step was.
    if (later === 0) {
      carver.copyTo(this.#builder.cells, Bit.Exits);
      this.#pending = 1;
    }
    while (this.#pending > later) this.#open(carver.passage(--this.#pending));
    return taken;
  }

  #open({ cell, heading }: Passage): void {
    this.cell = this.#builder.carve(cell, heading);
  }
}

// `@mazeworks/generators/internal`: for @mazeworks/parallel, which carves tiles on threads. It is unstable.
import type { Size } from '@mazeworks/core/internal';
import { type BandSource, planTiles } from './algorithms/tiled-backtracker.js';
import { Random, Stream } from './random.js';
import { plannedRows } from './row-by-row.js';
import { type Bands, TILE_SIDE, type TileRecipe } from './tile-carver.js';

export type { BandSource } from './algorithms/tiled-backtracker.js';
export { type Bands, TILE_SIDE, TileCarver, type TileRecipe } from './tile-carver.js';

/** The rows of some bands of a `tiledBacktracker` maze, whose tiles are carved elsewhere. The first lacks its north exits. */
export function* rowsOfBands(
  { rows, cols, seed }: Size & { seed: number },
  bands: Bands,
  bandsOf: (recipe: TileRecipe) => BandSource,
): Iterable<Uint8Array> {
  const planRow = planTiles(new Random(seed, Stream.Carving), { rows, cols }, bandsOf, bands);
  let left = (bands.to - bands.from) * TILE_SIDE;
  for (const row of plannedRows(planRow, { rows: rows - bands.from * TILE_SIDE, cols })) {
    yield row;
    if (--left === 0) return;
  }
}

// `@mazeworks/generators/internal`: for @mazeworks/parallel, which carves tiles on threads. It is unstable.
import {
  type BandSource,
  planTiles,
  tiledBacktracker,
  type Tiling,
} from './algorithms/tiled-backtracker.js';
import type { MazeGenerator } from './generator.js';

export {
  type BandSource,
  TILE_SIDE,
  TileCarver,
  type Tiling,
} from './algorithms/tiled-backtracker.js';

/** A `tiledBacktracker` that streams the same mazes, with tiles that were carved elsewhere. */
export function tiledBacktrackerWith(bandsOf: (tiling: Tiling) => BandSource): MazeGenerator {
  return { ...tiledBacktracker, planRows: (random, size) => planTiles(random, size, bandsOf) };
}

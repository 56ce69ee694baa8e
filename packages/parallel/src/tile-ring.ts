// Threads carve a maze's tiles into a ring of two rows of tiles, while the caller reads the older row.
import { MazeError } from '@mazeworks/core';
import { Tiling } from '@mazeworks/core/internal';
import {
  type BandSource,
  TILE_SIDE,
  TileCarver,
  type TileRecipe,
} from '@mazeworks/generators/internal';

const BANDS = 2;

const enum Counter {
  /** The next tile that nobody has taken, in reading order. */
  Next,
  /** The first tile for which there is no room yet, or -1 once nobody needs any more. */
  Limit,
  /** For each place in the ring, how many of its tiles are carved. */
  Done,
}

/** All of it is in shared memory, so it survives `postMessage`. */
export interface TileRing {
  readonly recipe: TileRecipe;
  readonly bands: readonly Uint8Array[];
  readonly counters: Int32Array;
}

export function createRing(recipe: TileRecipe): TileRing {
  const bytes = Math.min(TILE_SIDE, recipe.rows) * recipe.cols;
  const counters = new Int32Array(new SharedArrayBuffer(4 * (Counter.Done + BANDS)));
  counters[Counter.Next] = recipe.from * new Tiling(recipe, TILE_SIDE).across;
  return {
    recipe,
    bands: Array.from({ length: BANDS }, () => new Uint8Array(new SharedArrayBuffer(bytes))),
    counters,
  };
}

/** The caller carves too while it waits, so it depends on no thread that has not started. */
export function bandsFrom(ring: TileRing): BandSource {
  const { recipe, bands, counters } = ring;
  const carver = new TileCarver(recipe);
  const { across } = carver.tiling;
  return (band) => {
    // The band before this one has been read, so its place is free.
    Atomics.store(counters, Counter.Done + ((band + 1) % BANDS), 0);
    Atomics.store(counters, Counter.Limit, Math.min(band + BANDS, recipe.to) * across);
    Atomics.notify(counters, Counter.Limit);
    const slot = Counter.Done + (band % BANDS);
    for (let done; (done = Atomics.load(counters, slot)) < across;) {
      if (!carveOne(ring, carver) && Atomics.wait(counters, slot, done, 60_000) === 'timed-out')
        throw new MazeError('thread-failed', 'a thread took a tile and never finished it');
    }
    return bands[band % BANDS];
  };
}

/** A worker's whole task. */
export function carveTiles(ring: TileRing): void {
  const carver = new TileCarver(ring.recipe);
  for (let limit; (limit = Atomics.load(ring.counters, Counter.Limit)) >= 0;) {
    if (!carveOne(ring, carver)) Atomics.wait(ring.counters, Counter.Limit, limit);
  }
}

export function stopCarving({ counters }: TileRing): void {
  Atomics.store(counters, Counter.Limit, -1);
  Atomics.notify(counters, Counter.Limit);
}

/** False if there is no tile to take now. */
function carveOne({ bands, counters }: TileRing, carver: TileCarver): boolean {
  const tile = Atomics.load(counters, Counter.Next);
  if (tile >= Atomics.load(counters, Counter.Limit)) return false;
  if (Atomics.compareExchange(counters, Counter.Next, tile, tile + 1) !== tile) return true;
  const band = Math.floor(tile / carver.tiling.across);
  carver.carve(tile, bands[band % BANDS]);
  Atomics.add(counters, Counter.Done + (band % BANDS), 1);
  Atomics.notify(counters, Counter.Done + (band % BANDS));
  return true;
}

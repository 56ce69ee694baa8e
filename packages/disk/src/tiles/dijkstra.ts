import { Bit, firstHeading, type GridStorage, indexSteps } from '@mazeworks/core/internal';
import { BucketQueue, MinHeap } from '@mazeworks/core/internal/collections';
import type { FloodRequest } from '@mazeworks/core/internal/tiles';

/** Above a cell's exits and its solid bit. */
const enum Mark {
  Queued = 32,
  Settled = 64,
  Watched = 128,
}

const GREATEST_BYTE = 255;

/**
 * Dijkstra's algorithm from many seeds, for a tile that the block flood cannot take. A cell costs the same
 * from every side, so its first offer is its best and no costs are stored. The marks spoil the tile.
 */
export class TileDijkstra {
  /** The seed that each cell was reached from. */
  #origins = new Int32Array(0);

  run(
    { cells, cols, weights }: GridStorage,
    { seeds, costs, watched }: Pick<FloodRequest, 'seeds' | 'costs' | 'watched'>,
    onReach: (cell: number, cost: number, seed: number) => void,
  ): void {
    if (this.#origins.length < cells.length) this.#origins = new Int32Array(cells.length);
    const [origins, steps, values] = [this.#origins, indexSteps(cols), weights?.values];
    const order = seeds.map((_, at) => at).sort((a, b) => costs[a] - costs[b]);
    for (const { row, col } of watched) cells[row * cols + col] |= Mark.Watched;

    // Dial's buckets hold only the next few keys, so a seed joins when the search comes near its cost.
    const buckets = values instanceof Float64Array ? undefined : new BucketQueue(GREATEST_BYTE);
    const heap = new MinHeap();
    const [queue, reach] = buckets ? [buckets, GREATEST_BYTE] : [heap, Infinity];
    let [next, cost] = [0, 0];
    while (queue.size > 0 || next < seeds.length) {
      if (queue.size === 0) {
        cost = costs[order[next]];
        buckets?.reset(cost);
      }
      for (; next < seeds.length && costs[order[next]] <= cost + reach; next++)
        queue.push(~seeds[order[next]], costs[order[next]]);
      cost = heap.keys[0];
      const item = queue.pop();
      if (buckets) cost = buckets.key;
      const cell = item < 0 ? ~item : item;
      const byte = cells[cell];
      if (byte & Mark.Settled) continue;
      cells[cell] = byte | Mark.Queued | Mark.Settled;
      const origin = item < 0 ? cell : origins[cell];
      if (byte & Mark.Watched) onReach(cell, cost, origin);
      for (let exits = byte & Bit.Exits; exits !== 0; exits &= exits - 1) {
        const beyond = cell + steps[firstHeading(exits)];
        if (cells[beyond] & Mark.Queued) continue;
        cells[beyond] |= Mark.Queued;
        origins[beyond] = origin;
        queue.push(beyond, cost + (values ? values[beyond] : 1));
      }
    }
  }
}

// Parts that hold the graphs of a shard's tiles, and of the regions that those make up.
import { createHash, type Hash } from 'node:crypto';
import { withMargin } from '@mazeworks/core/internal';
import { checkRoom } from '@mazeworks/io/internal';
import type { BlockSource } from '../file/block-source.js';
import type { TileReader } from '../file/tile-reader.js';
import { GraphStore } from '../graphs/graph-store.js';
import type { Work } from '../progress.js';
import { Reduction } from '../search/reduction.js';
import type { Job } from '../search/solve-tiles.js';
import type { Quadtree, Region } from '../tiles/quadtree.js';
import {
  chunksOf,
  openParts,
  type Part,
  placeOfPart,
  type Shard,
  shareOf,
  writePart,
} from './part-file.js';

export interface ReducedPart {
  readonly path: string;
  /** How many tiles the shard has. */
  readonly tiles: number;
  /** How many of them became graphs. The others have too many loops, and are searched from the maze. */
  readonly reduced: number;
}

export async function writeReducedPart(
  { threads, watch, budget, newScratch }: Job,
  source: BlockSource,
  reader: TileReader,
  folder: string,
  shard: Shard,
): Promise<ReducedPart> {
  const { tree } = threads.here;
  const path = placeOfPart(folder, 'reduced', shard);
  checkRoom(folder, 0);
  const scratch = newScratch();
  const store = new GraphStore(tree.root.id + 1, scratch);
  const reduction = new Reduction({ shared: store, own: store }, threads, budget.mostEdges, []);
  const { from, to } = shareOf(shard, tree.tiles.count);
  const hash = hashOf(reader, tree);
  await reduction.complete(tree.regionsBetween(from, to), watch, (tile) => {
    addTile(hash, reader, tile);
  });
  const { name, stamp } = source;
  const maze = { name, ...tree.size, side: tree.side, digest: hash.digest('hex'), stamp };
  function* body(): Iterable<Uint8Array> {
    for (const chunk of chunksOf(scratch, store.byteLength)) {
      watch.assertLive();
      yield chunk;
    }
  }
  await writePart(path, { kind: 'reduced', shard, maze }, body());
  return { path, tiles: to - from, reduced: reduction.tilesReduced };
}

/** Fills a store from all the parts in a folder. */
export function* adoptParts(
  store: GraphStore,
  tree: Quadtree,
  source: BlockSource,
  reader: TileReader,
  folder: string,
): Work {
  /** While the file has not been written to or copied, it need not be read to know that it is the same. */
  function* judge({ maze, shard }: Part): Work<string | undefined> {
    if (maze.stamp === source.stamp && maze.side === tree.side) return undefined;
    const { from, to } = shareOf(shard, tree.tiles.count);
    const hash = hashOf(reader, tree);
    let done = from;
    for (const tile of tree.descendants(tree.regionsBetween(from, to), 0)) {
      addTile(hash, reader, tile);
      yield { stage: 'checking', done: done++, total: tree.tiles.count };
    }
    if (hash.digest('hex') === maze.digest) return undefined;
    return `was made from another maze, which was named ${JSON.stringify(maze.name)}`;
  }
  for (const part of yield* openParts(folder, 'reduced', judge)) store.adopt(part, part.length);
}

function hashOf({ header }: TileReader, { side }: Quadtree): Hash {
  const { rows, cols, layout, weightBytes } = header;
  return createHash('sha256').update([rows, cols, layout, weightBytes, side].join());
}

/** With the margin, since a tile's graph depends on that too. */
function addTile(hash: Hash, reader: TileReader, tile: Region): void {
  for (const sums of reader.checksumsOf(withMargin(tile, 1, reader.header))) hash.update(sums);
}

// Parts that hold a shard's rows of a `tiled-backtracker` maze, as the blocks of its `.maze` file.
import { checkArgument, checkOptions, is } from '@mazeworks/core/internal/checks';
import { type GenerateOptions, generateRows, tiledBacktracker } from '@mazeworks/generators';
import { formatChunks } from '@mazeworks/io';
import { bitsPerCell, BlockLayout, Cells, cellsInBlocks, checkRoom } from '@mazeworks/io/internal';
import { checkThreads } from '../budget.js';
import { Watch, WATCHING, type Watching } from '../progress.js';
import {
  chunksOf,
  openParts,
  type Part,
  placeOfPart,
  type Shard,
  SHARD,
  shareOf,
  writePart,
} from './part-file.js';

export interface PartsOptions extends GenerateOptions, Watching {
  /** Every shard needs the same one. */
  readonly seed: number;
  /** The folder of the parts. */
  readonly parts: string;
}

/** Generates one shard of a `tiledBacktracker` maze into a part, and returns its path. `threads` defaults to 1. */
export async function generatePart(
  options: PartsOptions & { readonly shard: Shard; readonly threads?: number },
): Promise<string> {
  checkArgument('options', options, is.object);
  const { shard, threads, ...others } = options;
  checkArgument('shard', shard, SHARD);
  const { maze, watch } = check(others);
  const count = checkThreads(threads);
  const { carveBands, TILE_SIDE } = await import('@mazeworks/parallel/internal');
  const { rows, cols, seed } = maze;
  const bands = shareOf(shard, Math.ceil(rows / TILE_SIDE));
  const [top, bottom] = [bands.from, bands.to].map((band) => Math.min(rows, band * TILE_SIDE));
  const layout = new BlockLayout(maze, bitsPerCell(Cells.Walls));
  const total =
    top < bottom ? new BlockLayout({ rows: bottom - top, cols }, layout.bits).byteLength : 0;
  const path = placeOfPart(options.parts, 'generated', shard);
  checkRoom(options.parts, total);

  async function* body(): AsyncIterable<Uint8Array> {
    const carved = total > 0 ? carveBands(maze, bands, count) : [];
    let done = 0;
    for (const chunk of cellsInBlocks(layout, carved, layout.indexAt(top, 0))) {
      yield chunk;
      await watch.report({ stage: 'copying', done: (done += chunk.length), total });
    }
  }
  const description = { kind: 'generated', shard, maze: { rows, cols, seed } } as const;
  await writePart(path, description, body());
  return path;
}

/** Checks the parts of `generatePart`, and gives the bytes of the `.maze` file that they make. */
export async function joinParts(options: PartsOptions): Promise<Iterable<Uint8Array>> {
  const { maze, watch } = check(options);
  function judge(part: Part): string | undefined {
    const { rows, cols, seed } = part.maze;
    if (rows === maze.rows && cols === maze.cols && seed === maze.seed) return undefined;
    return `was made for another maze, ${JSON.stringify(part.maze)}`;
  }
  const parts = await watch.finish(openParts(options.parts, 'generated', judge));
  const [head] = formatChunks(maze, { format: 'binary' });
  return {
    *[Symbol.iterator]() {
      yield head;
      for (const part of parts) yield* chunksOf(part, part.length);
    },
  };
}

function check(options: PartsOptions): { maze: ReturnType<typeof generateRows>; watch: Watch } {
  checkArgument('options', options, is.object);
  const { parts, signal, onProgress, ...recipe } = options;
  checkArgument('parts', parts, is.string);
  checkArgument('seed', recipe.seed, ['a number that all the shards share', Number.isFinite]);
  checkOptions('a part', { signal, onProgress }, WATCHING);
  return { maze: generateRows(tiledBacktracker, recipe), watch: new Watch(options) };
}

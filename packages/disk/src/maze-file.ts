import { closeSync, openSync } from 'node:fs';
import { tmpdir } from 'node:os';
import {
  type Cell,
  type Grid,
  type GridKind,
  MazeError,
  type Opening,
  type PathCheck,
  type RouteOptions,
  type SolveResult,
} from '@mazeworks/core';
import { describeCell, indexOf, walkPath } from '@mazeworks/core/internal';
import {
  cellList,
  checkArgument,
  checkedIndexOf,
  checkOptions,
  is,
} from '@mazeworks/core/internal/checks';
import { Cells, checkRoom, MAGIC, readAt, ScratchFile } from '@mazeworks/io/internal';
import { type Budget, budgetOf, checkThreads, LEAST_MEMORY, spareMemory } from './budget.js';
import { BlockSource, readHeaderOf } from './file/block-source.js';
import { CellReader, type Window } from './file/cell-reader.js';
import { TileReader } from './file/tile-reader.js';
import { GraphStore } from './graphs/graph-store.js';
import { type Shard, SHARD } from './parts/part-file.js';
import { adoptParts, type ReducedPart, writeReducedPart } from './parts/reduced.js';
import { Watch, WATCHING, type Watching } from './progress.js';
import { type Job, type Known, solveTiles } from './search/solve-tiles.js';
import { Threads } from './tiles/threads.js';
import { TileTasks } from './tiles/tile-tasks.js';

export interface FileOptions extends Watching {
  /** In bytes, and at least `MazeFile.LEAST_MEMORY`. Defaults to what is available. */
  readonly maxMemory?: number;
  /** The folder for scratch files. Defaults to the system's temporary one. */
  readonly scratch?: string;
  /** @internal Sizes for tests, which make a small maze take the ways of a huge one. */
  readonly tiny?: Partial<Budget> & { readonly side: number };
}

export interface FileSolveOptions extends Partial<Pick<RouteOptions, 'start' | 'goal'>>, Watching {
  /** Defaults to 1. Each needs 50 MB of `maxMemory`, and no more start than fit. */
  readonly threads?: number;
  /** A folder with the parts that `reduce` made, one for every shard. */
  readonly parts?: string;
}

export interface ReduceOptions extends Pick<FileSolveOptions, 'threads'>, Watching {
  /** The folder for the part, which is made if need be. */
  readonly parts: string;
  /** Defaults to the whole maze. */
  readonly shard?: Shard;
}

/** What the header of a `.maze` file says. */
export interface FileSize {
  readonly rows: number;
  readonly cols: number;
  /** 0 without weights. */
  readonly weightBytes: number;
}

/** Parts depend on it. A tile and its search stay in a core's own cache. */
const TILE_SIDE = 1024;
const SEARCHING = { ...WATCHING, threads: is.anything, parts: is.string };

/** A `.maze` file of any size, with plain squares and no rules, which is read a tile at a time. Close it when you are done. */
export class MazeFile {
  static readonly LEAST_MEMORY = LEAST_MEMORY;
  readonly rows: number;
  readonly cols: number;
  readonly kind: GridKind;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings: readonly Opening[];
  readonly #source: BlockSource;
  readonly #reader: TileReader;
  readonly #cells: CellReader;
  readonly #tasks: TileTasks;
  readonly #folder: string;
  readonly #budgetFor: (threads: number) => Budget;
  readonly #graphScratch: ScratchFile;
  /** What earlier searches learnt. */
  readonly #known: Known;
  /** The scratch files of the latest job. */
  #latest: ScratchFile[] = [];
  #bytesReadEarlier = 0;
  #isClosed = false;

  /** Reads the header alone. Undefined if it is no `.maze` file. */
  static sizeOf(path: string): FileSize | undefined {
    checkArgument('the path', path, is.string);
    const fd = openSync(path, 'r');
    try {
      const start = Buffer.alloc(MAGIC.length);
      readAt(fd, start, 0);
      if (start.toString('latin1') !== MAGIC) return undefined;
      const { rows, cols, weightBytes } = readHeaderOf(fd);
      return { rows, cols, weightBytes };
    } finally {
      closeSync(fd);
    }
  }

  /** A file of version 1 is checked and copied into blocks now. A later one is checked as it is read. */
  static async open(path: string, options: FileOptions = {}): Promise<MazeFile> {
    checkArgument('the path', path, is.string);
    checkOptions('MazeFile.open', options, {
      ...WATCHING,
      maxMemory: is.amount,
      scratch: is.string,
      tiny: is.anything,
    });
    const spare = spareMemory(options.maxMemory || process.availableMemory());
    const folder = options.scratch || tmpdir();
    const source = new BlockSource(path, spare / 8);
    try {
      await new Watch(options).finish(source.prepare(folder));
      return new MazeFile(source, folder, spare, options);
    } catch (error) {
      source.close();
      throw error;
    }
  }

  private constructor(source: BlockSource, folder: string, spare: number, { tiny }: FileOptions) {
    const { blocks, lists } = source;
    ({ rows: this.rows, cols: this.cols } = blocks.header);
    ({ starts: this.starts, goals: this.goals, openings: this.openings } = lists);
    this.kind = blocks.header.layout === Cells.Tiles ? 'tiles' : 'walls';
    this.#source = source;
    this.#reader = new TileReader(blocks);
    this.#cells = new CellReader(this.#reader, lists.islands, spare / 8);
    this.#tasks = new TileTasks(this.#reader, tiny?.side ?? TILE_SIDE);
    this.#folder = folder;
    this.#budgetFor = (threads) => ({ ...budgetOf(spare, threads), ...tiny });
    this.#graphScratch = new ScratchFile(folder);
    this.#known = { graphs: this.#newStore(this.#graphScratch), isWhole: false };
  }

  /** How much has been read of the file's blocks and of the scratch files since it was opened. */
  get bytesRead(): number {
    const readers = [this.#reader, this.#graphScratch, ...this.#latest];
    return readers.reduce((sum, { bytesRead }) => sum + bytesRead, this.#bytesReadEarlier);
  }

  /**
   * A cheapest path in straight moves, between the file's own ends unless others are given.
   * The path is read from disk as it is iterated, until the next `solve`, `reduce` or `close`.
   */
  async solve(options: FileSolveOptions = {}): Promise<SolveResult> {
    checkOptions('a maze on disk', options, {
      ...SEARCHING,
      start: is.anything,
      goal: is.anything,
      diagonal: ['false, since only straight moves are searched on disk', (value) => !value],
    });
    this.#assertOpen();
    const [starts, goals] = [
      this.#checkEnds(options.start ?? this.starts, 'start'),
      this.#checkEnds(options.goal ?? this.goals, 'goal'),
    ].map((ends) => ends.map((end) => indexOf(this, end)));
    if (starts.length === 0)
      throw new MazeError('invalid-start', 'there must be at least one start');
    const { parts } = options;
    return this.#run(options, async (job) => {
      let known = this.#known;
      if (parts) {
        known = { graphs: this.#newStore(job.newScratch()), isWhole: true };
        const { tree } = this.#tasks;
        await job.watch.finish(adoptParts(known.graphs, tree, this.#source, this.#reader, parts));
      }
      return solveTiles(job, known, {
        starts,
        goals,
        isWeighted: this.#reader.header.weightBytes > 0,
      });
    });
  }

  /** Reduces one shard's tiles to graphs, and saves them as a part for `solve`. */
  async reduce(options: ReduceOptions): Promise<ReducedPart> {
    checkOptions('MazeFile.reduce', options, { ...SEARCHING, shard: SHARD });
    const { parts } = options;
    const { index, count } = options.shard || { index: 1, count: 1 };
    checkArgument('parts', parts, is.string);
    this.#assertOpen();
    return this.#run(options, (job) =>
      writeReducedPart(job, this.#source, this.#reader, parts, { index, count }),
    );
  }

  /** Walks a path from anywhere, as `checkPath` does in memory, with no use of any search. */
  checkPath(
    path: Iterable<Cell>,
    options: Partial<Pick<RouteOptions, 'start' | 'goal'>> = {},
  ): PathCheck {
    checkOptions('a maze on disk', options, { start: is.anything, goal: is.anything });
    this.#assertOpen();
    const [starts, goals] = (['start', 'goal'] as const).map((role) => {
      const ends = options[role] ?? undefined;
      return ends === undefined ? undefined : this.#checkEnds(ends, role);
    });
    return walkPath(path, this, { starts, goals }, this.#cells);
  }

  /** A part of the maze as a grid of its own, whose cells count from the window's corner. */
  window(window: Window): Grid {
    this.#assertOpen();
    return this.#cells.grid(window);
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#source.close();
    for (const file of [this.#graphScratch, ...this.#latest]) file.close();
  }

  /** A job takes the place of the one before, whose work or path is then cancelled. */
  async #run<Result>(
    options: Watching & { threads?: number },
    work: (job: Job) => Promise<Result>,
  ): Promise<Result> {
    const { count: tiles } = this.#tasks.tree.tiles;
    const budget = this.#budgetFor(Math.min(checkThreads(options.threads), tiles));
    checkRoom(this.#folder, 0);
    for (const file of this.#latest) {
      this.#bytesReadEarlier += file.bytesRead;
      file.close();
    }
    const files: ScratchFile[] = (this.#latest = []);
    const newScratch = (): ScratchFile => files[files.push(new ScratchFile(this.#folder)) - 1];
    const assertLatest = (): void => {
      this.#assertOpen();
      if (files !== this.#latest)
        throw new MazeError('cancelled', 'a later search of this file took the place of this one');
    };
    const watch = new Watch(options, assertLatest);
    const threads = new Threads(budget.threads, this.#tasks, this.#reader, watch);
    try {
      return await work({ threads, watch, budget, newScratch, assertLatest });
    } finally {
      await threads.close();
    }
  }

  #newStore(scratch: ScratchFile): GraphStore {
    return new GraphStore(this.#tasks.tree.root.id + 1, scratch);
  }

  #checkEnds(ends: Cell | readonly Cell[], role: 'start' | 'goal'): Cell[] {
    return cellList(ends).map((end) => {
      checkedIndexOf(this, end, role);
      if (this.#cells.isOpen(end)) return { row: end.row, col: end.col };
      throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(end)} is on a wall`);
    });
  }

  #assertOpen(): void {
    if (this.#isClosed) throw new MazeError('cancelled', 'the file was closed');
  }
}

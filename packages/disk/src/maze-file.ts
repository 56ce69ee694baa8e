import { tmpdir } from 'node:os';
import {
  type Cell,
  type Grid,
  type GridKind,
  MazeError,
  type Opening,
  type Path,
  type PathCheck,
  type RouteOptions,
  type SolveResult,
} from '@mazeworks/core';
import { describeCell, headingBetween, walkPath } from '@mazeworks/core/internal';
import {
  cellList,
  checkArgument,
  checkedIndexOf,
  checkOptions,
  is,
  type OptionRules,
} from '@mazeworks/core/internal/checks';
import { BlockLayout, Cells, checkRoom, ScratchFile } from '@mazeworks/io/internal';
import { BlockCache, MOST_SLOTS, SLOT_BYTES } from './block-cache.js';
import { BlockSource } from './block-source.js';
import { Frontier } from './frontier.js';
import { type FileSolveOptions, finish, type Watching, type Work } from './progress.js';
import { Descent } from './descent.js';
import { Wavefront } from './wavefront.js';
import { CellReader, type Window } from './window.js';

export interface FileOptions extends Watching {
  /** In bytes, and at least `MazeFile.LEAST_MEMORY`. Defaults to what is available. */
  readonly maxMemory?: number;
  /** The folder for scratch files. Defaults to the system's temporary one. */
  readonly scratch?: string;
  /** @internal Sizes for tests, which make a small maze take the ways of a huge one. */
  readonly tiny?: { readonly slots: number; readonly frontierWords: number };
}

/** What the process needs beside the cache: code, the young heap and buffers on their way out. */
const OVERHEAD = 28e6;
const STEPS_A_SLICE = 2 ** 21;
const WATCHING: OptionRules = { signal: is.object, onProgress: is.callable };

/** A `.maze` file of any size, with plain squares and no rules, which is read a block at a time. Close it when you are done. */
export class MazeFile {
  static readonly LEAST_MEMORY = 32e6;
  readonly rows: number;
  readonly cols: number;
  readonly kind: GridKind;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings: readonly Opening[];
  readonly #source: BlockSource;
  readonly #folder: string;
  readonly #scratch: ScratchFile[];
  readonly #cache: BlockCache;
  readonly #reader: CellReader;
  readonly #frontiers: Frontier[];
  /** The search whose marks are in the cache. */
  #latest: Wavefront | undefined;
  #isClosed = false;

  /** A file of version 1 is checked and copied into blocks now. A later one is checked as it is read. */
  static async open(path: string, options: FileOptions = {}): Promise<MazeFile> {
    checkArgument('the path', path, is.string);
    checkOptions('MazeFile.open', options, {
      ...WATCHING,
      maxMemory: is.amount,
      scratch: is.string,
      tiny: is.anything,
    });
    const maxMemory = options.maxMemory || process.availableMemory();
    if (maxMemory < MazeFile.LEAST_MEMORY)
      throw new MazeError(
        'too-large',
        `reading a maze from disk needs at least ${MazeFile.LEAST_MEMORY / 1e6} MB of memory`,
      );
    const folder = options.scratch || tmpdir();
    const budget = maxMemory - OVERHEAD;
    const source = new BlockSource(path, folder, budget / 8);
    try {
      if (source.scratchBytes > 0) checkRoom(folder, source.scratchBytes);
      await finish(source.prepare(), options);
      return new MazeFile(source, folder, budget, options);
    } catch (error) {
      source.close();
      throw error;
    }
  }

  private constructor(source: BlockSource, folder: string, budget: number, { tiny }: FileOptions) {
    const { header, lists, layout } = source;
    ({ rows: this.rows, cols: this.cols } = header);
    ({ starts: this.starts, goals: this.goals, openings: this.openings } = lists);
    this.kind = header.layout === Cells.Tiles ? 'tiles' : 'walls';
    // An eighth of the budget is for the ends, and an eighth for the two frontiers.
    const slots = Math.min(
      Math.floor((0.75 * budget) / SLOT_BYTES),
      MOST_SLOTS,
      layout.down * layout.across,
    );
    const frontierWords = tiny?.frontierWords ?? 2 * Math.min(Math.floor(budget / 128), 2 ** 20);
    const [marks, ...spills] = (this.#scratch = [0, 1, 2].map(() => new ScratchFile(folder)));
    this.#source = source;
    this.#folder = folder;
    this.#cache = new BlockCache(source, tiny?.slots ?? slots, marks);
    this.#reader = new CellReader(source, this.#cache);
    this.#frontiers = spills.map((file) => new Frontier(frontierWords, file));
  }

  /** How much has been read of the file's blocks and of the scratch files since it was opened. */
  get bytesRead(): number {
    return this.#scratch.reduce((sum, file) => sum + file.bytesRead, this.#source.bytesRead);
  }

  /**
   * A shortest path in straight moves, between the file's own ends unless others are given.
   * The path is read from disk as it is iterated, until the next `solve` or `close`.
   */
  async solve(options: FileSolveOptions = {}): Promise<SolveResult> {
    checkOptions('a maze on disk', options, {
      ...WATCHING,
      start: is.anything,
      goal: is.anything,
      diagonal: ['false, since only straight moves are searched on disk', (value) => !value],
    });
    this.#assertOpen();
    const starts = this.#checkEnds(options.start ?? this.starts, 'start');
    const goals = this.#checkEnds(options.goal ?? this.goals, 'goal');
    if (starts.length === 0)
      throw new MazeError('invalid-start', 'there must be at least one start');
    const { layout, blocks } = this.#cache;
    if (blocks.length <= layout.down * layout.across)
      checkRoom(this.#folder, new BlockLayout(this, 2, 0).byteLength);
    const search = (this.#latest = new Wavefront(this.#cache, this.#frontiers, starts, goals));
    return finish(this.#answer(search), options);
  }

  /** Walks a path from anywhere, as `checkPath` does in memory, with no use of any search. */
  checkPath(
    path: Iterable<Cell>,
    options: Partial<Pick<RouteOptions, 'start' | 'goal'>> = {},
  ): PathCheck {
    checkOptions('a maze on disk', options, { start: is.anything, goal: is.anything });
    this.#assertOpen();
    const reader = this.#reader;
    const [starts, goals] = (['start', 'goal'] as const).map((role) => {
      const ends = options[role] ?? undefined;
      return ends === undefined ? undefined : this.#checkEnds(ends, role);
    });
    return walkPath(
      path,
      this,
      { starts, goals },
      {
        isOpen: (cell) => reader.isOpen(cell),
        costOf(from, to) {
          const heading = headingBetween(from, to);
          return heading >= 0 && heading < 4 && reader.leads(from, heading) ? 1 : undefined;
        },
      },
    );
  }

  /** A part of the maze as a grid of its own, whose cells count from the window's corner. */
  window(window: Window): Grid {
    this.#assertOpen();
    return this.#reader.grid(window);
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#source.close();
    for (const file of this.#scratch) file.close();
  }

  *#answer(search: Wavefront): Work<SolveResult> {
    while (search.advance(STEPS_A_SLICE)) {
      yield { stage: 'searching', done: search.visited, total: this.rows * this.cols };
      this.#assertLatest(search);
    }
    const { found: start, level: moves, visited } = search;
    const effort = { visited, solver: 'bfs', engine: 'disk-wavefront' };
    if (!start) return { status: 'unreachable', moves: null, cost: null, path: null, ...effort };

    // Only the walk shows which of several goals is nearest.
    const descent = new Descent(this.#cache, start, moves);
    while (search.goals.length > 1 && descent.left > 0) {
      descent.advance(STEPS_A_SLICE);
      yield { stage: 'tracing', done: moves - descent.left, total: moves };
      this.#assertLatest(search);
    }
    const end = search.goals.length > 1 ? { row: descent.row, col: descent.col } : search.goals[0];
    const path: Path = {
      length: moves + 1,
      start,
      end,
      [Symbol.iterator]: () => this.#cellsOf(search, start),
    };
    return { status: 'found', moves, cost: moves, path, ...effort };
  }

  *#cellsOf(search: Wavefront, start: Cell): Iterator<Cell> {
    const descent = new Descent(this.#cache, start, search.level);
    for (;;) {
      yield { row: descent.row, col: descent.col };
      if (descent.left === 0) return;
      this.#assertLatest(search);
      descent.advance(1);
    }
  }

  #checkEnds(ends: Cell | readonly Cell[], role: 'start' | 'goal'): Cell[] {
    return cellList(ends).map((end) => {
      checkedIndexOf(this, end, role);
      if (this.#reader.isOpen(end)) return { row: end.row, col: end.col };
      throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(end)} is on a wall`);
    });
  }

  #assertOpen(): void {
    if (this.#isClosed) throw new MazeError('cancelled', 'the file was closed');
  }

  #assertLatest(search: Wavefront): void {
    this.#assertOpen();
    if (search !== this.#latest)
      throw new MazeError('cancelled', 'a later search of this file took the place of this one');
  }
}

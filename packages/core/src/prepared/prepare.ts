import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { checkOptions, type OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { anyStorageOf, type Grid } from '../grid/grid.js';
import { watchGrid } from '../grid/watch.js';
import { diagonal, type MoveOptions, OTHER_MOVE_NAMES } from '../rules/diagonal.js';
import { readRules } from '../rules/table.js';
import { nextTask, type SliceOptions } from '../search/run.js';
import { auto } from '../solvers/auto.js';
import { astar } from '../solvers/classic.js';
import { buildTables } from './build.js';
import { readIndex } from './index-bytes.js';
import { PathIndex } from './path-index.js';
import { finish } from '../search/work.js';

export interface PrepareOptions extends MoveOptions, Pick<SliceOptions, 'signal'> {
  /** In bytes, for the index and for building it. A lighter form is made to fit. Defaults to 2e9. */
  readonly maxMemory?: number;
  /** Called often with the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const USUAL_MAX_MEMORY = 2e9;
const SLICE_MS = 8;
const RULES: OptionRules = {
  ...diagonal.options,
  maxMemory: is.amount,
  onProgress: is.callable,
  signal: is.signal,
};

/** Indexes a grid for many queries. Its weights count. */
export function prepare(grid: Grid, options: PrepareOptions = {}): PathIndex {
  // `grids.map(prepare)` passes a number.
  return finish(preparation(grid, Number.isInteger(options) ? {} : options));
}

/** The same in slices of time, so that a page or a server stays responsive. */
export async function prepareAsync(grid: Grid, options: PrepareOptions = {}): Promise<PathIndex> {
  const pieces = preparation(grid, options);
  for (let deadline = Date.now() + SLICE_MS; ;) {
    const piece = pieces.next();
    if (piece.done) return piece.value;
    if (Date.now() < deadline) continue;
    await nextTask();
    deadline = Date.now() + SLICE_MS;
  }
}

/** An index from what `toBytes` gave for an equal grid. Nothing is rebuilt. */
export function loadIndex(grid: Grid, bytes: Uint8Array | ArrayBufferLike): PathIndex {
  const storage = anyStorageOf(grid);
  const isBuffer = (value: unknown): boolean =>
    /^\[object (Shared)?ArrayBuffer]$/.test(Object.prototype.toString.call(value));
  checkArgument('bytes', bytes, [
    'a Uint8Array or an ArrayBuffer',
    (value) => ArrayBuffer.isView(value) || isBuffer(value),
  ]);
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  return new PathIndex(grid, readIndex(storage, view));
}

function* preparation(grid: Grid, options: PrepareOptions): Generator<undefined, PathIndex> {
  const assertUnchanged = watchGrid(grid, 'while it was being prepared: prepare it again');
  checkOptions('an index', options, RULES, {
    ...OTHER_MOVE_NAMES,
    maxMemory: /^(memory|budget|maxbytes)$/,
  });
  const rule = readRules(grid, options).diagonal ?? false;
  const { signal, onProgress } = options;
  const maxMemory = typeof options.maxMemory === 'number' ? options.maxMemory : undefined;
  const building = buildTables(grid, rule, maxMemory ?? USUAL_MAX_MEMORY);
  const lightest = lightestBytes(grid, rule !== false);
  if (maxMemory !== undefined && maxMemory < lightest) {
    const message = `even the lightest index of this grid needs ${lightest} bytes, and maxMemory is ${maxMemory}`;
    throw new MazeError('too-large', message);
  }
  for (let share = 0; ; yield) {
    if (onProgress) onProgress(share);
    if (signal && signal.aborted) throw new MazeError('cancelled', 'the preparation was cancelled');
    assertUnchanged();
    const piece = building.next();
    if (piece.done) {
      const index = new PathIndex(grid, { rule, tables: piece.value });
      if (onProgress) onProgress(1);
      return index;
    }
    share = Math.max(share, piece.value);
  }
}

/** What a search takes. */
function lightestBytes({ rows, cols, weighted, weightBytes }: Grid, diagonal: boolean): number {
  return Math.ceil(
    rows *
      cols *
      Math.min(
        ...[auto, astar].map((it) => it.bytesPerCell?.({ weighted, diagonal, weightBytes }) ?? 1),
      ),
  );
}

import { type Grid, MazeError, type Path } from '@mazeworks/core';
import { anyStorageOf, whileUnchanged } from '@mazeworks/core/internal';
import { checkArgument, is } from '@mazeworks/core/internal/checks';
import { BOUNDS, type Bounds, brokenBound, solutionOf } from './bounds.js';
import { generate, type GeneratedMaze } from './generate.js';
import type { MazeGenerator } from './generator.js';
import { checkRecipe, type GenerateOptions } from './options.js';

export interface BatchOptions extends GenerateOptions, Bounds {
  readonly count: number;
  /** Gives the mazes from easy to hard. Each is then made twice, so that none waits in memory. */
  readonly byDifficulty?: boolean;
  /** Grows the mazes evenly from `rows` to this many, with their columns in proportion. */
  readonly lastRows?: number;
  /** Keeps only the mazes of one part. Its walls decide a maze's part, so no two parts share one, whatever the seeds. */
  readonly split?: 'train' | 'validation' | 'test';
}

export interface BatchMaze extends GeneratedMaze {
  /** A cheapest solution, and its measures. */
  readonly path: Path;
  readonly moves: number;
  readonly cost: number;
  /** Present where the batch is bounded or sorted by it. */
  readonly difficulty?: number;
}

type Batch = BatchOptions & {
  seed: number;
  rows: number;
  cols: number;
  unbounded: GenerateOptions;
};

/** A batch gives up after trying about this many cells in vain, within these numbers of mazes. */
const PATIENCE = { cells: 2e7, least: 50, most: 20_000 };

/** By the last decimal digit of a fingerprint. Data sets rely on this and on the fingerprint, so neither changes. */
const SPLITS = ['test', 'validation', ...Array<string>(8).fill('train')];

/**
 * Mazes from consecutive seeds, no two with the same walls. Each one's own seed makes it again.
 * Throws `exhausted` when a long run of seeds gives nothing new that fits.
 */
export function generateBatch(
  generator: MazeGenerator,
  options: BatchOptions,
): IterableIterator<BatchMaze> {
  const { rows, cols, levels, seed } = checkRecipe(generator, options, undefined, true);
  if (options.split) checkArgument('split', options.split, is.oneOf([...new Set(SPLITS)]));
  const { count, minMoves = 0, maxMoves, minDifficulty, maxDifficulty, pick, mask } = options;
  if (options.lastRows) checkArgument('lastRows', options.lastRows, is.whole(rows));
  checkArgument('count', count, is.whole(1, 2 ** 24));
  checkArgument('minMoves', minMoves, is.whole(0, rows * cols * levels - 1));
  if (maxMoves !== undefined)
    checkArgument('maxMoves', maxMoves, is.whole(minMoves, Number.MAX_SAFE_INTEGER));
  if ((minDifficulty ?? 0) > (maxDifficulty ?? Infinity))
    throw new MazeError('invalid-option', 'minDifficulty is above maxDifficulty');
  const settled = {
    ...options,
    rows,
    cols,
    seed,
    pick: pick && typeof pick === 'object' ? { ...pick } : pick,
  };
  const unbounded = Object.entries(settled).filter(([name]) => !(name in BOUNDS));
  const batch = { ...settled, unbounded: Object.fromEntries(unbounded) };
  checkRecipe(generator, recipeFor(batch, count - 1, seed));
  const mazes = options.byDifficulty
    ? easiestFirst(generator, batch)
    : distinctMazes(generator, batch);
  return mask ? whileUnchanged(mask, 'while it was the mask of a batch', mazes) : mazes;
}

function recipeFor(batch: Batch, position: number, seed: number): GenerateOptions {
  const { lastRows, count } = batch;
  const recipe = { ...batch.unbounded, seed };
  if (!lastRows || count === 1) return recipe;
  const rows = Math.round(batch.rows + ((lastRows - batch.rows) * position) / (count - 1));
  const cols = batch.shape === 'circle' ? undefined : Math.round((batch.cols * rows) / batch.rows);
  return { ...recipe, rows, cols };
}

function solved(maze: GeneratedMaze, batch: Batch): BatchMaze {
  return { ...maze, ...solutionOf(maze, batch, batch.byDifficulty) };
}

function* distinctMazes(generator: MazeGenerator, batch: Batch): IterableIterator<BatchMaze> {
  const { rows, cols, count, split } = batch;
  const tries = Math.floor(PATIENCE.cells / (rows * cols));
  const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least * (split ? 10 : 1), tries));
  const made = new Set<number>();
  for (let seed = batch.seed, failures = 0; made.size < count; seed = (seed + 1) % 2 ** 53) {
    const candidate = generate(generator, recipeFor(batch, made.size, seed));
    const print = fingerprint(candidate.grid);
    const isWanted = !made.has(print) && (!split || SPLITS[print % 10] === split);
    const maze = isWanted ? solved(candidate, batch) : undefined;
    if (maze && !brokenBound(maze, batch)) {
      made.add(print);
      failures = 0;
      yield maze;
    } else if (++failures === patience) {
      const wanted = `new maze${wishOf(batch)}`;
      throw new MazeError(
        'exhausted',
        `made only ${made.size} of ${count}: ${patience} seeds in a row gave no ${wanted}`,
      );
    }
  }
}

function wishOf({ minMoves, maxMoves, minDifficulty, maxDifficulty }: Batch): string {
  if ((minDifficulty ?? maxDifficulty) !== undefined) return ' of the wanted difficulty';
  return minMoves || maxMoves !== undefined ? ' of the wanted length' : '';
}

function* easiestFirst(generator: MazeGenerator, batch: Batch): IterableIterator<BatchMaze> {
  const ratings = Array.from(
    distinctMazes(generator, batch),
    ({ seed, difficulty = 0 }, position) => ({ seed, difficulty, position }),
  );
  for (const { seed, position } of ratings.sort((a, b) => a.difficulty - b.difficulty))
    yield solved(generate(generator, recipeFor(batch, position, seed)), batch);
}

/** 53 bits. Two mazes that share them by chance cost only a skipped seed. */
function fingerprint(grid: Grid): number {
  const { cells, shaped } = anyStorageOf(grid);
  let [low, high] = [1, 1];
  for (const cell of shaped?.exits ?? cells) {
    low = Math.imul(low ^ cell, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

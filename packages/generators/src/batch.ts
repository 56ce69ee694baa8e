import { type Grid, MazeError, solve } from '@mazeworks/core';
import { type Size, storageOf, whileUnchanged } from '@mazeworks/core/internal';
import { checkArgument, checkOptions, is } from '@mazeworks/core/internal/checks';
import { generate, type GeneratedMaze } from './generate.js';
import type { MazeGenerator } from './generator.js';
import { checkRecipe, type GenerateOptions } from './options.js';

export interface BatchOptions extends GenerateOptions {
  readonly count: number;
  /** Keeps only mazes whose solution has at least, or at most, this many moves. */
  readonly minMoves?: number;
  readonly maxMoves?: number;
}

export interface BatchMaze extends GeneratedMaze {
  /** The measures of a cheapest solution. */
  readonly moves: number;
  readonly cost: number;
}

/** A batch gives up after trying about this many cells in vain, within these numbers of mazes. */
const PATIENCE = { cells: 2e7, least: 50, most: 20_000 };

/**
 * Mazes from consecutive seeds, no two with the same walls. Each one's own seed makes it again.
 * Throws `exhausted` when a long run of seeds gives nothing new that fits.
 */
export function generateBatch(
  generator: MazeGenerator,
  options: BatchOptions,
): IterableIterator<BatchMaze> {
  const { rows, cols, seed } = checkRecipe(generator, options);
  checkOptions(options, { count: is.anything, minMoves: is.anything, maxMoves: is.anything });
  const { count, minMoves = 0, maxMoves, pick, mask } = options;
  checkArgument('count', count, is.whole(1, 2 ** 24));
  checkArgument('minMoves', minMoves, is.whole(0, rows * cols - 1));
  if (maxMoves !== undefined)
    checkArgument('maxMoves', maxMoves, is.whole(minMoves, Number.MAX_SAFE_INTEGER));
  const copy = {
    ...options,
    rows,
    cols,
    seed,
    pick: pick && typeof pick === 'object' ? { ...pick } : pick,
  };
  const mazes = distinctMazes(generator, copy);
  return mask ? whileUnchanged(mask, 'while it was the mask of a batch', mazes) : mazes;
}

function* distinctMazes(
  generator: MazeGenerator,
  options: BatchOptions & Size & { seed: number },
): IterableIterator<BatchMaze> {
  const { rows, cols, seed: firstSeed, count, minMoves = 0, maxMoves = Infinity } = options;
  const patience = Math.min(
    PATIENCE.most,
    Math.max(PATIENCE.least, Math.floor(PATIENCE.cells / (rows * cols))),
  );

  const made = new Set<number>();
  for (let seed = firstSeed, failures = 0; made.size < count; seed = (seed + 1) % 2 ** 53) {
    const maze = generate(generator, { ...options, seed });
    const print = fingerprint(maze.grid);
    const result = made.has(print)
      ? undefined
      : solve(maze.grid, { start: maze.starts, goal: maze.goals });
    if (result?.path && result.moves >= minMoves && result.moves <= maxMoves) {
      made.add(print);
      failures = 0;
      yield { ...maze, moves: result.moves, cost: result.cost };
    } else if (++failures === patience) {
      const wanted =
        minMoves > 0 || maxMoves < Infinity ? 'new maze of the wanted length' : 'new maze';
      throw new MazeError(
        'exhausted',
        `made only ${made.size} of ${count}: ${patience} seeds in a row gave no ${wanted}`,
      );
    }
  }
}

/** 53 bits. Two mazes that share them by chance cost only a skipped seed. */
function fingerprint(grid: Grid): number {
  let [low, high] = [1, 1];
  for (const cell of storageOf(grid).cells) {
    low = Math.imul(low ^ cell, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

import { freemem, totalmem } from 'node:os';
import { searchBytesPerCell, type Size } from '@mazeworks/core/internal';
import type { GenerateOptions, MazeGenerator } from '@mazeworks/generators';
import { Option } from 'commander';
import { toCount } from './arguments.js';
import { UsageError } from './failure.js';

export interface MemoryFlags {
  maxMemory?: number;
}

export function memoryOption(): Option {
  const description = 'refuse a maze that needs more (default: what is free)';
  return new Option('--max-memory <mb>', description).argParser(toCount);
}

/** Returns a check that refuses a job before the system would kill it halfway. */
export function memoryGuard({
  maxMemory,
}: MemoryFlags): (size: Size, bytesPerCell: number) => void {
  // Only Linux counts the caches that it can drop as free.
  const free = process.platform === 'linux' ? freemem() : totalmem();
  const limit = maxMemory ?? Math.min(free, process.constrainedMemory() || Infinity) / 1e6;
  return ({ rows, cols }, bytesPerCell) => {
    const needed = Math.ceil((rows * cols * bytesPerCell) / 1e6);
    if (needed <= limit) return;
    const room = maxMemory
      ? `--max-memory is ${limit}`
      : `${Math.floor(limit)} MB is free (--max-memory overrides this)`;
    throw new UsageError(
      `${rows} rows by ${cols} cols needs about ${needed} MB of memory, and ${room}`,
    );
  };
}

/** Peak bytes a cell, the grid's included, where carving takes more than the usual. */
const CARVING: Partial<Record<string, number>> = {
  'aldous-broder': 2,
  wilson: 2,
  prim: 2.25,
  obstacles: 4,
  kruskal: 8,
};

/** About how many bytes a cell it takes to make a maze, and to solve it if that is wanted. */
export function generationBytesPerCell(
  { name, kind, perfect }: MazeGenerator,
  { braid, farthest, entrances, exits, maxWeight = 0 }: GenerateOptions,
  isSolved: boolean,
): number {
  const farthestEnds = perfect && !braid ? 2 : 16;
  const tileOpenings = kind === 'tiles' && (entrances ?? exits) !== undefined ? 9 : 0;
  return (
    (CARVING[name] ?? 1.25) +
    (farthest ? farthestEnds : tileOpenings) +
    (maxWeight ? 12 : 0) +
    (isSolved ? searchBytesPerCell('auto', maxWeight > 1) : 0)
  );
}

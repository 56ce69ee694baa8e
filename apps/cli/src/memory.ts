import type { Grid } from '@mazeworks/core';
import { Option } from 'commander';
import { toCount } from './arguments.js';
import { UsageError } from './failure.js';

export type Size = Pick<Grid, 'rows' | 'cols'>;

export interface MemoryFlags {
  maxMemory?: number;
}

export function memoryOption(description = 'refuse a maze that needs more'): Option {
  return new Option('--max-memory <mb>', `${description} (default: what is available)`).argParser(
    toCount,
  );
}

/** In megabytes. What is available heeds a container's limit. */
export function memoryLimit({ maxMemory }: MemoryFlags): number {
  return maxMemory ?? process.availableMemory() / 1e6;
}

/** Returns a check that refuses a job before the system would kill it halfway. */
export function memoryGuard({
  maxMemory,
}: MemoryFlags): (size: Size, bytesPerCell: number) => void {
  const limit = memoryLimit({ maxMemory });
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

// What `solve` and `analyze` share for a .maze file that is too large for memory.
import { statSync } from 'node:fs';
import type { Cell } from '@mazeworks/core';
import type { MazeFile, Progress } from '@mazeworks/disk';
import type { Command } from 'commander';
import { UsageError } from './failure.js';
import { naming } from './input.js';
import { memoryLimit, memoryOption, type Size } from './memory.js';
import { withProgress } from './progress.js';
import type { QuestionFlags } from './question.js';
import { hasRules } from './rules.js';

export interface DiskFlags extends QuestionFlags {
  scratch?: string;
}

const MOST_CELLS_IN_MEMORY = 2 ** 30;
/** The program's own code and buffers, in megabytes. */
const OVERHEAD = 48;
/** `MazeFile.LEAST_MEMORY`, which is not worth loading its package for. */
const LEAST_MEGABYTES = 32;

const STAGES: Record<Progress['stage'], { verb: string; unit: string }> = {
  checking: { verb: 'Checking', unit: 'bytes' },
  copying: { verb: 'Copying', unit: 'blocks' },
  searching: { verb: 'Solving', unit: 'cells' },
  tracing: { verb: 'Tracing', unit: 'moves' },
};

/** Stops the reading of a maze into memory, once its header shows that it will not fit. */
export class BelongsOnDisk extends Error {}

export function withDisk(command: Command): Command {
  return command
    .addOption(memoryOption('work on a larger .maze from disk, and refuse other mazes'))
    .option(
      '--scratch <folder>',
      'where that work keeps its files (default: the temporary folder)',
    );
}

/** Whether the maze is too large, and the question one that the disk can answer. */
export function belongsOnDisk(
  file: string | undefined,
  flags: DiskFlags,
  { rows, cols }: Size,
  bytesPerCell: number,
): boolean {
  if (file === undefined || file === '-' || hasRules(flags) || flags.to?.includes('border'))
    return false;
  const needed = (rows * cols * bytesPerCell) / 1e6;
  const limit = memoryLimit(flags);
  // A limit below the overhead can only be meant for the maze alone.
  const isTooLarge =
    needed + (limit >= LEAST_MEGABYTES && needed > 8 ? OVERHEAD : 0) > limit ||
    rows * cols > MOST_CELLS_IN_MEMORY;
  if (!isTooLarge || !statSync(file).isFile()) return false;
  if (limit >= LEAST_MEGABYTES) return true;
  throw new UsageError(
    `${rows} rows by ${cols} cols needs about ${Math.ceil(needed)} MB of memory, and working from disk needs ${LEAST_MEGABYTES}: raise --max-memory`,
  );
}

/** `use` gets the open file and the ends to go by. */
export async function withMazeFile<Result>(
  path: string,
  flags: DiskFlags,
  use: (file: MazeFile, ends: { start: readonly Cell[]; goal: readonly Cell[] }) => Promise<Result>,
): Promise<Result> {
  // Streaming a path makes garbage quickly, and V8 would answer that with 48 MB of young heap.
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
  const { MazeFile } = await import('@mazeworks/disk');
  const options = { maxMemory: memoryLimit(flags) * 1e6, scratch: flags.scratch };
  const file = await naming(path, () =>
    showingProgress((onProgress) => MazeFile.open(path, { ...options, onProgress })),
  );
  try {
    const { from: start = file.starts, to = file.goals } = flags;
    if (start.length === 0 || to.length === 0)
      throw new UsageError(`${path} does not hold both ends: give --from ROW,COL and --to ROW,COL`);
    return await use(file, { start, goal: to as Cell[] });
  } finally {
    file.close();
  }
}

export function showingProgress<Result>(
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  return withProgress(STAGES.searching, (report) =>
    work(({ stage, done, total }) => {
      report(done, { ...STAGES[stage], total });
    }),
  );
}

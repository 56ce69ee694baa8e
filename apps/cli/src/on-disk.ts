// What the commands share for a .maze file that is too large for memory.
import { stat } from 'node:fs/promises';
import type { Cell } from '@mazeworks/core';
import type { MazeFile, Progress } from '@mazeworks/disk';
import type { Command } from 'commander';
import { UsageError } from './failure.js';
import { naming } from './input.js';
import { memoryLimit, memoryOption } from './memory.js';
import { withProgress } from './progress.js';
import type { QuestionFlags } from './question.js';
import { hasRules } from './rules.js';

export interface DiskFlags extends QuestionFlags {
  scratch?: string;
}

const MOST_CELLS_IN_MEMORY = 2 ** 30;
/** The program's own code and buffers, in megabytes. */
const OVERHEAD = 48;
/** A smaller file fits in the least memory, so its header is not worth loading a package for. */
const FEWEST_BYTES = 2 ** 16;
/** `MazeFile.LEAST_MEMORY`, which is not worth loading its package for. */
const LEAST_MEGABYTES = 32;

const STAGES: Record<Progress['stage'], { verb: string; unit: string }> = {
  checking: { verb: 'Checking', unit: 'bytes' },
  copying: { verb: 'Copying', unit: 'bytes' },
  searching: { verb: 'Solving', unit: 'cells' },
  tracing: { verb: 'Tracing', unit: 'moves' },
};

export function withDisk(command: Command): Command {
  return command
    .addOption(memoryOption('work on a larger .maze from disk, and refuse other mazes'))
    .option(
      '--scratch <folder>',
      'where that work keeps its files (default: the temporary folder)',
    );
}

/** Whether the disk can answer with these rules and ends. */
export function isPlainQuestion(flags: DiskFlags): boolean {
  return !hasRules(flags) && !flags.to?.includes('border') && !flags.fromXy && !flags.toXy;
}

/** Whether it is a .maze file that does not fit in memory, by its header. */
export async function isTooLarge(
  file: string,
  flags: DiskFlags,
  bytesPerCell: (weightBytes: number) => number | undefined,
): Promise<boolean> {
  if (file === '-' || (flags.inputFormat ?? 'binary') !== 'binary') return false;
  const size = await naming(file, async () => {
    const stats = await stat(file);
    if (!stats.isFile() || stats.size < FEWEST_BYTES) return undefined;
    return (await import('@mazeworks/disk')).MazeFile.sizeOf(file);
  });
  const bytes = size && bytesPerCell(size.weightBytes);
  if (!bytes) return false;
  const { rows, cols } = size;
  const needed = (rows * cols * bytes) / 1e6;
  const limit = memoryLimit(flags);
  // A limit below the overhead can only be meant for the maze alone.
  const overhead = limit >= LEAST_MEGABYTES && needed > 8 ? OVERHEAD : 0;
  if (needed + overhead <= limit && rows * cols <= MOST_CELLS_IN_MEMORY) return false;
  if (limit >= LEAST_MEGABYTES) return true;
  throw new UsageError(
    `${rows} rows by ${cols} cols needs about ${Math.ceil(needed)} MB of memory, and working from disk needs ${LEAST_MEGABYTES}: raise --max-memory`,
  );
}

export async function withMazeFile<Result>(
  path: string,
  flags: Pick<DiskFlags, 'maxMemory' | 'scratch'>,
  use: (file: MazeFile) => Promise<Result>,
): Promise<Result> {
  // Streaming a path makes garbage quickly, and V8 would answer that with 48 MB of young heap.
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
  const { MazeFile } = await import('@mazeworks/disk');
  const options = { maxMemory: memoryLimit(flags) * 1e6, scratch: flags.scratch };
  const file = await naming(path, () =>
    showingProgress((onProgress) => MazeFile.open(path, { ...options, onProgress })),
  );
  try {
    return await use(file);
  } finally {
    file.close();
  }
}

/** Those of the flags, or else the file's own. */
export function endsOf(
  file: MazeFile,
  path: string,
  { from: start = [...file.starts], to = [...file.goals] }: DiskFlags,
): Record<'start' | 'goal', Cell[]> {
  if (start.length > 0 && to.length > 0) return { start, goal: to as Cell[] };
  throw new UsageError(`${path} does not hold both ends: give --from ROW,COL and --to ROW,COL`);
}

/** `verb` names work that has only one stage. */
export function showingProgress<Result>(
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
  verb?: string,
): Promise<Result> {
  return withProgress(STAGES.searching, (report) =>
    work(({ stage, done, total }) => {
      report(done, { ...STAGES[stage], ...(verb && { verb }), total });
    }),
  );
}

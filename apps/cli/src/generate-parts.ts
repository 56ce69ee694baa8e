// `maze generate` with --parts: one shard of a maze, or the join of all of them.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { UsageError } from './failure.js';
import { type MemoryFlags, memoryGuard, type Size } from './memory.js';
import { showingProgress } from './on-disk.js';
import { write } from './output.js';
import { type PartFlags, usingParts } from './parts.js';

interface Flags extends Size, PartFlags, MemoryFlags {
  algorithm: string;
  seed?: number;
  entrances?: number;
  exits?: number;
  threads?: number;
  out?: string;
  format?: string;
}

const TAKEN =
  /^(algorithm|rows|cols|seed|entrances|exits|threads|maxMemory|shard|parts|out|format)$/;
/** Two rows of tiles, and a band of blocks on its way out. */
const ROWS_HELD = 592;

/** `given` names the flags that the user typed. */
export async function generateInParts(flags: Flags, given: readonly string[]): Promise<void> {
  const { algorithm, rows, cols, seed, entrances, exits, shard, parts, out, format } = flags;
  if (parts === undefined) throw new UsageError('--shard needs --parts FOLDER');
  if (algorithm !== 'tiled-backtracker')
    throw new UsageError('--parts goes with --algorithm tiled-backtracker');
  if (seed === undefined) throw new UsageError('--parts needs a --seed, the same for every shard');
  const other = given.find((name) => !TAKEN.test(name));
  if (other)
    throw new UsageError(
      `--parts does not go with --${other.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
    );
  if (shard && (out ?? format) !== undefined)
    throw new UsageError('a --shard goes into --parts, so it takes neither --out nor --format');
  const isBinary = format ? format === 'binary' : extname(out ?? '').toLowerCase() === '.maze';
  if (!shard && !isBinary)
    throw new UsageError('parts are joined into a .maze: give --out FILE.maze');

  const { generatePart, joinParts } = await import('@mazeworks/disk');
  const options = { rows, cols, seed, entrances, exits, parts };
  const words = Object.entries({ algorithm, rows, cols, seed }).flatMap(([name, value]) => [
    `--${name}`,
    String(value),
  ]);
  await usingParts(parts, ['generate', ...words], async () => {
    if (shard) {
      memoryGuard(flags)({ rows, cols }, Math.min(4, ROWS_HELD / rows));
      const { threads = Math.min(availableParallelism(), 256) } = flags;
      await showingProgress(
        (onProgress) => generatePart({ ...options, shard, threads, onProgress }),
        'Generating',
      );
    } else {
      const chunks = await showingProgress((onProgress) => joinParts({ ...options, onProgress }));
      await write(chunks, out, (rows * cols) / 4);
    }
  });
}

import { MazeError } from '@mazeworks/core';
import { type BatchOptions, generateBatch, type MazeGenerator } from '@mazeworks/generators';
import { formatChunks } from '@mazeworks/io';
import { chooseFormat, type OutputFlags } from './drawing.js';
import { notice, UsageError } from './failure.js';
import { type Chunks, write } from './output.js';

export async function writeBatch(
  generator: MazeGenerator,
  options: BatchOptions,
  flags: OutputFlags,
): Promise<void> {
  if (chooseFormat(flags, 'jsonl') !== 'jsonl')
    throw new UsageError('--count writes JSON Lines: use a .jsonl file');
  let shortfall: MazeError | undefined;
  function* lines(): Chunks {
    let isFirst = true;
    try {
      for (const maze of generateBatch(generator, options)) {
        const { algorithm, seed, moves, cost } = maze;
        if (isFirst && options.seed === undefined) notice(`seed ${seed}`);
        isFirst = false;
        yield* formatChunks(maze, { format: 'jsonl', metadata: { algorithm, seed, moves, cost } });
      }
    } catch (error) {
      // What was made still goes down a pipe, but half a batch never replaces a file.
      if (!(error instanceof MazeError) || flags.out !== undefined) throw error;
      shortfall = error;
    }
  }
  await write(lines(), flags.out);
  if (shortfall) throw shortfall;
}

import { type Cell, MazeError } from '@mazeworks/core';
import {
  type BatchMaze,
  type BatchOptions,
  generateBatch,
  type MazeGenerator,
} from '@mazeworks/generators';
import { formatChunks } from '@mazeworks/io';
import { arrayChunks } from '@mazeworks/io/node';
import { type Command, Option } from 'commander';
import { toCount, toNumber } from './arguments.js';
import { notice, UsageError } from './failure.js';
import { type Chunks, write } from './output.js';
import { chooseFormat, type OutputFlags } from './output-format.js';
import { hasPictureFlags } from './picture.js';
import { bookBytes, withBooks } from './printing.js';

export interface BatchFlags
  extends
    OutputFlags,
    Pick<BatchOptions, 'minMoves' | 'maxMoves' | 'minDifficulty' | 'maxDifficulty' | 'split'> {
  count?: number;
  sort?: 'difficulty';
  ramp?: number | true;
  solution?: true;
}

const BATCH_ONLY = [
  'minMoves',
  'maxMoves',
  'minDifficulty',
  'maxDifficulty',
  'sort',
  'ramp',
  'split',
] as const;

export function withBatches(command: Command): Command {
  command
    .optionsGroup('Batches (--out x.jsonl, x.npz, x.npy or x.pdf):')
    .option(
      '--count <n>',
      'make this many different mazes from consecutive seeds; only --split keeps two batches apart',
      toNumber,
    )
    .addOption(
      new Option('--split <part>', 'keep only mazes of this part, which no other part has').choices(
        ['train', 'validation', 'test'],
      ),
    )
    .option('--min-moves <n>', 'keep only mazes with a solution at least this long', toNumber)
    .option('--max-moves <n>', 'keep only mazes with a solution at most this long', toNumber)
    .option(
      '--min-difficulty <x>',
      'keep only mazes at least this hard, as maze analyze rates them',
      toNumber,
    )
    .option('--max-difficulty <x>', 'keep only mazes at most this hard', toNumber)
    .addOption(
      new Option('--sort <key>', 'order the mazes from easy to hard').choices(['difficulty']),
    )
    .option('--ramp [rows]', 'the same, while the mazes grow from --rows to this many', toCount);
  return withBooks(command);
}

export function checkBatchFlags(flags: BatchFlags): void {
  const lone = flags.count === undefined && BATCH_ONLY.find((name) => flags[name] !== undefined);
  if (lone)
    throw new UsageError(
      `--${lone.replace(/[A-Z]/, '-$&').toLowerCase()} can only go with --count`,
    );
}

export function solutionField(path: Iterable<Cell>): { solution: number[][] } {
  return { solution: Array.from(path, ({ row, col }) => [row, col]) };
}

export async function writeBatch(
  generator: MazeGenerator,
  options: BatchOptions,
  flags: BatchFlags,
): Promise<void> {
  const format = chooseFormat(flags, 'jsonl');
  const { heatMap, sort, ramp, out } = flags;
  if (format === 'pdf' ? heatMap : hasPictureFlags(flags))
    throw new UsageError(
      'a batch takes no --heat-map or --cell-size, and --title and --color only as a PDF',
    );
  const { seed = Math.floor(Math.random() * 2 ** 32), count } = options;
  const lastRows = ramp === true ? undefined : ramp;
  const mazes = generateBatch(generator, {
    ...options,
    seed,
    byDifficulty: Boolean(sort ?? ramp),
    lastRows,
  });
  let chunks: Chunks;
  if (format === 'pdf') chunks = [await bookBytes(mazes, flags)];
  else if (format === 'npz' || format === 'npy') chunks = arrayChunks(mazes, { format, count });
  else if (format === 'jsonl' || format === 'tokens') chunks = linesOf(mazes, format, flags);
  else
    throw new UsageError(
      '--count writes JSON Lines, arrays, tokens or a book: use .jsonl, .npz, .npy, .pdf or --format tokens',
    );
  if (options.seed === undefined) notice(`seed ${seed}`);

  let shortfall: MazeError | undefined;
  function* asFarAsItGoes(): Chunks {
    try {
      yield* chunks;
    } catch (error) {
      // What was made still goes down a pipe, but half a batch never replaces a file.
      if (!(error instanceof MazeError) || out !== undefined) throw error;
      shortfall = error;
    }
  }
  await write(asFarAsItGoes(), out);
  if (shortfall) throw shortfall;
  if (format === 'npy')
    notice('an .npy holds the tiles alone, and an .npz their ends and solutions too');
}

function* linesOf(
  mazes: Iterable<BatchMaze>,
  format: 'jsonl' | 'tokens',
  { solution }: BatchFlags,
): Chunks {
  let onLoss: typeof notice | undefined = notice;
  for (const maze of mazes) {
    const { algorithm, seed, moves, cost, difficulty, path } = maze;
    const metadata = {
      algorithm,
      seed,
      moves,
      cost,
      difficulty,
      ...(solution && solutionField(path)),
    };
    yield* formatChunks(maze, {
      format,
      metadata,
      onLoss,
      path: solution && format === 'tokens' ? path : undefined,
    });
    onLoss = undefined;
  }
}

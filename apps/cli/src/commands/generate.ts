import { auto, type Grid, solve } from '@mazeworks/core';
import {
  type BatchOptions,
  canStream,
  carve,
  estimateMemory,
  type GenerateOptions,
  generateRows,
  type GeneratorName,
  generators,
  type MazeGenerator,
  type PickRule,
} from '@mazeworks/generators';
import { Scene } from '@mazeworks/render';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, nameOption, toCount, toNumber } from '../arguments.js';
import { writeBatch } from '../batch.js';
import { chooseFormat, isStreamable, type OutputFlags, withOutput, writeMaze } from '../drawing.js';
import { notice, UsageError } from '../failure.js';
import { readMask } from '../input.js';
import { type MemoryFlags, memoryGuard, memoryOption } from '../memory.js';
import { advanceWithProgress } from '../progress.js';
import { watch, type WatchFlags, withWatching } from '../watch.js';

interface GenerateFlags
  extends Omit<BatchOptions, 'mask' | 'count'>, OutputFlags, WatchFlags, MemoryFlags {
  algorithm: GeneratorName;
  mask?: string;
  invertMask?: true;
  count?: number;
  solution?: true;
  threads?: number;
}

export const DEFAULT_SIDE = 10;
/** A smaller maze is done before a thread has started. */
const FEWEST_CELLS_FOR_THREADS = 2 ** 24;

export function addGenerate(program: Command): void {
  const count = new Option(
    '--count <n>',
    'write this many different mazes as JSON Lines',
  ).argParser(toNumber);
  const command = program
    .command('generate')
    .description('make a maze')
    .optionsGroup('Maze:')
    .addOption(nameOption('--algorithm <name>', 'the generator', generators).default('backtracker'))
    .option('--rows <n>', `the height in cells (default: ${DEFAULT_SIDE})`, toNumber)
    .option('--cols <n>', `the width in cells (default: ${DEFAULT_SIDE})`, toNumber)
    .option('--seed <n>', 'the same seed gives the same maze', toNumber)
    .option(
      '--density <0..1>',
      'for obstacles: the share of blocked tiles (default: 0.25)',
      toNumber,
    )
    .option(
      '--pick <rule>',
      'for growing-tree: newest, oldest, random, mix, or odds such as newest:3,random:1',
      toPick,
    )
    .option(
      '--threads <n>',
      'for tiled-backtracker: how many share the work (default: the cores)',
      toCount,
    )
    .addOption(memoryOption())
    .optionsGroup('Reshaping:')
    .option('--braid <0..1>', 'the share of dead ends to open into loops', toNumber)
    .option('--entrances <n>', 'put this many starts at random openings', toNumber)
    .option('--exits <n>', 'put this many goals at random openings', toNumber)
    .option('--farthest', 'put the ends at the two cells farthest apart')
    .option('--max-weight <n>', 'give each cell a random entry cost from 1 to n', toNumber)
    .option('--mask <file>', 'fill a shape, drawn as text or PNG')
    .option('--invert-mask', 'fill what lies outside the shape instead')
    .optionsGroup('Batches:')
    .addOption(count)
    .option('--min-moves <n>', 'keep only mazes with a solution at least this long', toNumber)
    .option('--max-moves <n>', 'keep only mazes with a solution at most this long', toNumber);
  withOutput(command).addOption(
    new Option('--solution', 'draw the solution too, for an answer key').conflicts('count'),
  );
  withWatching(command, ['count'])
    .addHelpText(
      'after',
      examples(
        'maze generate --rows 8 --cols 16 --seed 7',
        'maze generate --algorithm wilson --animate',
        'maze generate --algorithm kruskal --rows 30 --cols 30 --braid 0.5 --exits 3 --out maze.svg',
        'maze generate --count 100 --min-moves 40 --out batch.jsonl',
      ),
    )
    .action(run);
}

function toPick(text: string): PickRule {
  if (!text.includes(':')) return text as PickRule;
  if (!/^\w+:[\d.]+(,\w+:[\d.]+)*$/.test(text))
    throw new InvalidArgumentError('Expected odds such as newest:3,random:1.');
  return Object.fromEntries(
    text.split(',').map((part) => [part.split(':')[0], toNumber(part.split(':')[1])]),
  );
}

async function run(flags: GenerateFlags): Promise<void> {
  if (flags.invertMask && flags.mask === undefined)
    throw new UsageError('--invert-mask goes with --mask');
  if (flags.threads && flags.algorithm !== 'tiled-backtracker')
    throw new UsageError('--threads goes with --algorithm tiled-backtracker');
  const generator = generators[flags.algorithm];
  const mask: Grid | undefined =
    flags.mask === undefined ? undefined : await readMask(flags.mask, flags.invertMask);
  const options = { ...(!mask && { rows: DEFAULT_SIDE, cols: DEFAULT_SIDE }), ...flags, mask };
  if (flags.count !== undefined) {
    checkMemory(generator, options, flags);
    return writeBatch(generator, { ...options, count: flags.count }, flags);
  }
  if ((flags.minMoves ?? flags.maxMoves) !== undefined)
    throw new UsageError('--min-moves and --max-moves go with --count');
  await writeOne(generator, options, flags);
}

function checkMemory(
  generator: MazeGenerator,
  options: GenerateOptions,
  flags: GenerateFlags,
): void {
  const { rows = 1, cols = 1 } = options.mask ?? options;
  const isSolved = (flags.solution ?? flags.count) !== undefined;
  const making = estimateMemory(generator, options) / (rows * cols);
  const solving =
    auto.bytesPerCell?.({ weighted: (options.maxWeight ?? 1) > 1, diagonal: false }) ?? 1;
  memoryGuard(flags)({ rows, cols }, making + (isSolved ? solving : 0));
}

async function writeOne(
  generator: MazeGenerator,
  options: GenerateOptions,
  flags: GenerateFlags,
): Promise<void> {
  const { maxWeight = 1 } = options;
  const textFormat = generator.kind === 'walls' ? 'walls' : 'tiles';
  const format = chooseFormat(
    flags,
    maxWeight > (generator.kind === 'walls' ? 1 : 9) ? 'json' : textFormat,
  );
  const needsGrid = flags.steps ?? flags.animate ?? flags.solution;
  let maze;
  if (!needsGrid && canStream(generator, options) && isStreamable(format)) {
    const { rows = 1, cols = 1 } = options;
    const isTiled = generator === generators['tiled-backtracker'];
    maze = generateRows(generator, options);
    // A stream holds a few rows, a band of blocks on its way out, and any rows of tiles.
    memoryGuard(flags)(
      { rows, cols },
      (16 + Math.min(rows, 64) + (isTiled ? 2 * Math.min(rows, 256) : 0)) / rows,
    );
    if (isTiled && (flags.threads ?? (rows * cols) / FEWEST_CELLS_FOR_THREADS) > 1) {
      const { generateTiledRows } = await import('@mazeworks/parallel');
      maze = generateTiledRows({ ...options, seed: maze.seed });
    }
  } else {
    checkMemory(generator, options, flags);
    const carving = carve(generator, options);
    await watch(() => new Scene({ grid: carving.grid, starts: [], goals: [] }), carving, flags);
    await advanceWithProgress('Carving', carving);
    maze = carving.finish();
  }
  if (flags.seed === undefined) notice(`seed ${maze.seed}`);
  const path =
    flags.solution && 'grid' in maze
      ? solve(maze.grid, { start: maze.starts, goal: maze.goals }).path
      : null;
  const metadata = { algorithm: maze.algorithm, seed: maze.seed };
  await writeMaze(maze, { format, metadata, path: path ?? undefined }, flags);
}

import { extname } from 'node:path';
import { auto, type Grid, shapes, solve } from '@mazeworks/core';
import {
  canStream,
  carve,
  estimateMemory,
  type GenerateOptions,
  generateRows,
  type GeneratorName,
  generators,
  type MazeGenerator,
  type PickRule,
  terrainKinds,
} from '@mazeworks/generators';
import { Scene } from '@mazeworks/render';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, nameOption, toCount, toNumber } from '../arguments.js';
import {
  type BatchFlags,
  checkBatchFlags,
  solutionField,
  withBatches,
  writeBatch,
} from '../batch.js';
import { writeMaze } from '../drawing.js';
import { notice, UsageError } from '../failure.js';
import { generateInParts } from '../generate-parts.js';
import { readMask } from '../input.js';
import { type MemoryFlags, memoryGuard, memoryOption } from '../memory.js';
import { write } from '../output.js';
import {
  chooseFormat,
  isShaped,
  isStreamable,
  shapedFormat,
  withOutput,
} from '../output-format.js';
import { type PartFlags, shardOption } from '../parts.js';
import { bookBytes } from '../printing.js';
import { advanceWithProgress } from '../progress.js';
import { watch, type WatchFlags, withWatching } from '../watch.js';

interface GenerateFlags
  extends Omit<GenerateOptions, 'mask'>, BatchFlags, WatchFlags, MemoryFlags, PartFlags {
  algorithm: GeneratorName;
  mask?: string;
  invertMask?: true;
  threads?: number;
}

export const DEFAULT_SIDE = 10;
const CONTEST_SIDE = 16;
/** A smaller maze is done before a thread has started. */
const FEWEST_CELLS_FOR_THREADS = 2 ** 24;

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make a maze')
    .optionsGroup('Maze:')
    .addOption(nameOption('--algorithm <name>', 'the generator', generators).default('backtracker'))
    .addOption(
      new Option('--shape <name>', 'the shape of the cells (default: square)').choices(shapes),
    )
    .option('--levels <n>', 'this many floors, joined by stairs', toNumber)
    .option(
      '--rows <n>',
      `the height in cells, or the rings of a circle (default: ${DEFAULT_SIDE})`,
      toNumber,
    )
    .option('--cols <n>', `the width in cells (default: ${DEFAULT_SIDE})`, toNumber)
    .option('--seed <n>', 'the same seed gives the same maze', toNumber)
    .option(
      '--density <0..1>',
      'for obstacles: the share of blocked tiles (default: 0.25)',
      toNumber,
    )
    .addOption(
      new Option(
        '--terrain <kind>',
        'for terrain: what the ground costs (default: patches)',
      ).choices(terrainKinds),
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
    .addOption(shardOption('for tiled-backtracker: make only this share of it, into --parts'))
    .option('--parts <folder>', 'where shards go; without --shard, join them into a .maze')
    .addOption(memoryOption())
    .optionsGroup('Reshaping:')
    .option('--braid <0..1>', 'the share of dead ends to open into loops', toNumber)
    .option('--entrances <n>', 'put this many starts at random openings', toNumber)
    .option('--exits <n>', 'put this many goals at random openings', toNumber)
    .option('--farthest', 'put the ends at the two cells farthest apart')
    .option('--max-weight <n>', 'give each cell a random entry cost from 1 to n', toNumber)
    .option('--mask <file>', 'fill an outline, drawn as text or PNG and scaled to --rows or --cols')
    .option('--invert-mask', 'fill what lies outside the shape instead');
  withOutput(withBatches(command)).option(
    '--solution',
    'give the solution too: in the drawing, as a key in a PDF, or as a list',
  );
  withWatching(command, ['count'])
    .addHelpText(
      'after',
      examples(
        'maze generate --rows 8 --cols 16 --seed 7',
        'maze generate --algorithm wilson --animate',
        'maze generate --algorithm kruskal --rows 30 --cols 30 --braid 0.5 --exits 3 --out maze.svg',
        'maze generate --count 100 --min-moves 40 --out batch.jsonl',
        'maze generate --shape circle --rows 12 --out round.png',
        'maze generate --count 40 --ramp 30 --solution --title Mazes --out book.pdf',
        'maze generate --count 1000 --split train --out train.npz',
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

async function run(flags: GenerateFlags, command: Command): Promise<void> {
  if (flags.invertMask && flags.mask === undefined)
    throw new UsageError('--invert-mask goes with --mask');
  if (flags.threads && flags.algorithm !== 'tiled-backtracker')
    throw new UsageError('--threads goes with --algorithm tiled-backtracker');
  if ((flags.shard ?? flags.parts) !== undefined) {
    const given = Object.keys(flags).filter((name) => command.getOptionValueSource(name) === 'cli');
    return generateInParts({ rows: DEFAULT_SIDE, cols: DEFAULT_SIDE, ...flags }, given);
  }
  const generator = generators[flags.algorithm];
  const mask: Grid | undefined =
    flags.mask === undefined ? undefined : await readMask(flags.mask, flags.invertMask);
  const side = generator === generators.micromouse ? CONTEST_SIDE : DEFAULT_SIDE;
  const size = { rows: side, cols: flags.shape === 'circle' ? undefined : side };
  const options = { ...(!mask && size), ...flags, mask, threads: undefined, maxMemory: undefined };
  checkBatchFlags(flags);
  const isNamed = (format: string): boolean =>
    (flags.format ??
      extname(flags.out ?? '')
        .slice(1)
        .toLowerCase()) === format;
  if (isNamed('pdf')) await checkPages(options, flags);
  const count = flags.count ?? (isNamed('npz') ? 1 : undefined);
  if (count === undefined) return writeOne(generator, options, flags);
  checkMemory(generator, options, flags);
  await writeBatch(generator, { ...options, count }, flags);
}

/** A mask or a circle may leave a side unsaid, which then counts as the least it can be. */
async function checkPages(options: GenerateOptions, flags: GenerateFlags): Promise<void> {
  const { checkFit } = await import('@mazeworks/print');
  const { rows = 1, cols = 1, shape, levels } = options;
  const { paper, margin, perPage, ramp } = flags;
  const growth = typeof ramp === 'number' ? ramp / rows : 1;
  const size = { rows: Math.ceil(rows * growth), cols: Math.ceil(cols * growth), shape, levels };
  checkFit(size, { paper, margin, perPage: flags.count === undefined ? 1 : perPage });
}

function checkMemory(
  generator: MazeGenerator,
  options: GenerateOptions,
  flags: GenerateFlags,
): void {
  // The size only serves the message, and the share of the solver. A mask or a circle may leave a side unsaid.
  const { rows = options.mask?.rows ?? 1, cols = options.mask?.cols ?? rows } = options;
  const isSolved = (flags.solution ?? flags.count) !== undefined;
  const making = estimateMemory(generator, options) / (rows * cols);
  const solving =
    auto.bytesPerCell?.({
      weighted: (options.maxWeight ?? 1) > 1 || generator === generators.terrain,
      diagonal: false,
    }) ?? 1;
  memoryGuard(flags)({ rows, cols }, making + (isSolved ? solving : 0));
}

async function writeOne(
  generator: MazeGenerator,
  options: GenerateOptions,
  flags: GenerateFlags,
): Promise<void> {
  const { maxWeight = 1 } = options;
  const textFormat = generator === generators.micromouse ? 'micromouse' : generator.kind;
  const hasRichWeights =
    maxWeight > (generator.kind === 'walls' ? 1 : 9) || generator === generators.terrain;
  const squareFormat = hasRichWeights ? 'json' : textFormat;
  const format = chooseFormat(flags, isShaped(options) ? shapedFormat(flags) : squareFormat);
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
      maze = generateTiledRows({ ...options, seed: maze.seed, threads: flags.threads });
    }
  } else {
    checkMemory(generator, options, flags);
    const carving = carve(generator, options);
    await watch(() => new Scene({ grid: carving.grid, starts: [], goals: [] }), carving, flags);
    await advanceWithProgress('Carving', carving);
    maze = carving.finish();
  }
  if (flags.seed === undefined) notice(`seed ${maze.seed}`);
  if (format === 'pdf' && flags.solution && 'grid' in maze && !flags.heatMap)
    return write(
      [await bookBytes([maze], { caption: '', keyCaption: 'Solution', ...flags })],
      flags.out,
    );
  const path =
    flags.solution && 'grid' in maze
      ? solve(maze.grid, { start: maze.starts, goal: maze.goals }).path
      : null;
  const metadata = {
    algorithm: maze.algorithm,
    seed: maze.seed,
    ...(path && format.startsWith('json') && solutionField(path)),
  };
  await writeMaze(maze, { format, metadata, path: path ?? undefined }, flags);
}

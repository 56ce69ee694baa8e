import { generate, type GeneratorName, generators } from '@mazeworks/generators';
import type { Command } from 'commander';
import { examples, nameOption, toNumber } from '../arguments.js';
import { chooseFormat, type OutputFlags, withOutput, writeMaze } from '../drawing.js';
import { notice } from '../failure.js';

interface GenerateFlags extends OutputFlags {
  algorithm: GeneratorName;
  rows: number;
  cols: number;
  seed?: number;
  braid?: number;
  density?: number;
}

export const DEFAULT_SIDE = 10;

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make a maze')
    .optionsGroup('Maze:')
    .addOption(nameOption('--algorithm <name>', 'the generator', generators).default('backtracker'))
    .option('--rows <n>', 'the height in cells', toNumber, DEFAULT_SIDE)
    .option('--cols <n>', 'the width in cells', toNumber, DEFAULT_SIDE)
    .option('--seed <n>', 'the same seed gives the same maze', toNumber)
    .option('--braid <0..1>', 'the share of dead ends to open into loops', toNumber)
    .option(
      '--density <0..1>',
      'for obstacles: the share of blocked tiles (default: 0.25)',
      toNumber,
    );
  withOutput(command)
    .addHelpText(
      'after',
      examples(
        'maze generate --rows 8 --cols 16 --seed 7',
        'maze generate --algorithm kruskal --rows 1000 --cols 1000 --braid 0.5 --out big.txt',
        'maze generate --algorithm obstacles --density 0.3 --format matrix',
      ),
    )
    .action(run);
}

async function run(flags: GenerateFlags): Promise<void> {
  const maze = generate(generators[flags.algorithm], flags);
  if (flags.seed === undefined) notice(`seed ${maze.seed}`);
  const format = chooseFormat(flags, maze.grid.kind === 'walls' ? 'walls' : 'tiles');
  await writeMaze(maze, { format }, flags.out);
}

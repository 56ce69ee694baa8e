import { type Cell, type Maze, solve } from '@mazeworks/core';
import { binaryTree, division, generate } from '@mazeworks/generators';
import { formatChunks, type ParsedMaze } from '@mazeworks/io';
import { type Command, Option } from 'commander';
import { nameOption, toNumber } from '../arguments.js';
import { ExitCode, notice, UsageError } from '../failure.js';
import { readMaze, requireEnds, sayAssumptions } from '../input.js';
import { write } from '../output.js';
import { DEFAULT_SIDE } from './generate.js';

const GENERATORS = { bin: binaryTree, rec: division };

interface ClassicFlags {
  solve?: string | true;
  gen?: keyof typeof GENERATORS;
  rows?: number;
  cols?: number;
  seed?: number;
}

/** The flags of the older `maze` program, whose scripts depend on its exact output. */
export function addClassicFlags(program: Command): void {
  const solveOption = new Option('--solve [file]', 'print the maze with * along its shortest path');
  program
    .optionsGroup('Classic flags:')
    .addOption(solveOption.conflicts(['gen', 'rows', 'cols', 'seed']))
    .addOption(
      nameOption('--gen <kind>', 'make a maze by binary tree or recursive division', GENERATORS),
    )
    .option('--rows <n>', `the height for --gen (default: ${DEFAULT_SIDE})`, toNumber)
    .option('--cols <n>', `the width for --gen (default: ${DEFAULT_SIDE})`, toNumber)
    .option('--seed <n>', 'the seed for --gen', toNumber)
    .hook('preSubcommand', () => {
      const [flag] = Object.keys(program.opts());
      if (flag) throw new UsageError(`--${flag} stands before the command: put the command first`);
    })
    .action((flags: ClassicFlags) => run(program, flags));
}

async function run(program: Command, flags: ClassicFlags): Promise<void> {
  if (program.args.length > 0) {
    const known = program.commands.map((command) => command.name()).join(', ');
    throw new UsageError(`unknown command "${program.args[0]}": the commands are ${known}`);
  }
  if (flags.solve !== undefined) return solveFile(flags.solve === true ? undefined : flags.solve);
  if (flags.gen) {
    const { rows = DEFAULT_SIDE, cols = DEFAULT_SIDE, seed } = flags;
    const maze = generate(GENERATORS[flags.gen], { rows, cols, seed });
    if (seed === undefined) notice(`seed ${maze.seed}`);
    return draw(maze);
  }
  if (Object.keys(flags).length > 0) throw new UsageError('add --gen bin or --gen rec');
  program.help({ error: true });
}

async function solveFile(file: string | undefined): Promise<void> {
  const maze = await readMaze(file, {});
  requireEnds(maze);
  const { path } = solve(maze.grid, { ...maze.rules, start: maze.starts, goal: maze.goals });
  sayAssumptions(maze);
  if (!path) {
    notice('there is no path');
    process.exitCode = ExitCode.NoPath;
  }
  await draw(withMarkedDoorsShut(maze), path ?? undefined);
}

/** The older program draws an outer wall where its input had `s` or `e`. */
function withMarkedDoorsShut(maze: ParsedMaze): Maze {
  const marked = [
    ...(maze.startOrigin === 'file' ? maze.starts : []),
    ...(maze.goalOrigin === 'file' ? maze.goals : []),
  ];
  const isMarked = ({ row, col }: Cell): boolean =>
    marked.some((end) => end.row === row && end.col === col);
  return { ...maze, openings: maze.openings.filter((gap) => !isMarked(gap)) };
}

async function draw(maze: Maze, path?: Iterable<Cell>): Promise<void> {
  await write([`${maze.grid.rows} rows ${maze.grid.cols} cols\n`]);
  await write(formatChunks({ ...maze, starts: [], goals: [] }, { format: 'walls', path }));
}

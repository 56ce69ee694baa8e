import {
  type Cell,
  search,
  solve,
  type SolveOptions,
  type SolverName,
  solvers,
} from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import type { Command } from 'commander';
import { addCell, examples, nameOption } from '../arguments.js';
import { chooseFormat, type OutputFlags, withOutput, writeMaze } from '../drawing.js';
import { ExitCode } from '../failure.js';
import { type InputFlags, readMaze, requireEnds, sayAssumptions, withInput } from '../input.js';
import { write } from '../output.js';
import { pathLines, summaryJson, summaryLine } from '../summary.js';

interface SolveFlags extends InputFlags, OutputFlags {
  solver: SolverName;
  from?: Cell[];
  to?: Cell[];
  visited?: true;
  path?: true;
  json?: true;
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('find a path through a maze')
    .optionsGroup('Search:')
    .addOption(nameOption('--solver <name>', 'the algorithm', solvers).default('auto'))
    .option('--from <row,col>', 'a start; repeat it for several', addCell)
    .option('--to <row,col>', 'a goal; repeat it for several', addCell);
  withOutput(withInput(command))
    .option('--visited', 'mark the explored cells with x')
    .option('--path', 'list the cells of the path')
    .option('--json', 'print the result as one JSON object')
    .addHelpText(
      'after',
      examples(
        'maze solve maze.txt',
        'maze solve matrix.txt --wall 0 --from 0,0 --to 3,3 --json --path',
        'maze generate --rows 8 --cols 16 | maze solve --visited',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: SolveFlags): Promise<void> {
  const maze = await readMaze(file, flags, { start: flags.from, goal: flags.to });
  requireEnds(maze);
  const query = { start: maze.starts, goal: maze.goals, solver: solvers[flags.solver] };
  const result = solve(maze.grid, query);
  sayAssumptions(maze);
  process.exitCode = result.status === 'found' ? ExitCode.Done : ExitCode.NoPath;

  if (!flags.json || flags.out !== undefined) {
    const format = chooseFormat(flags, maze.format);
    const visited = flags.visited && visitedCells(maze, query);
    const path = result.path ?? undefined;
    await writeMaze(maze, { format, path, visited, wallDigit: maze.wallDigit }, flags.out);
  }
  if (flags.json) return write(summaryJson(maze, result, flags.path ?? false));
  await write([summaryLine(result)]);
  if (flags.path) await write(pathLines(result));
}

/** Replays the search, so that it runs at full speed whenever nobody asks for its steps. */
function* visitedCells({ grid }: ParsedMaze, query: SolveOptions): Iterable<Cell> {
  for (const step of search(grid, query)) yield step.cell;
}

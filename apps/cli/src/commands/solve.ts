import {
  type Cell,
  type Heuristic,
  heuristics,
  search,
  type SolveOptions,
  type SolverName,
  solvers,
} from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import { Scene } from '@mazeworks/render';
import { type Command, Option } from 'commander';
import { type AllPathsFlags, printAllPaths, withAllPaths } from '../all-paths.js';
import { examples, nameOption, toCount } from '../arguments.js';
import {
  chooseFormat,
  drawingFormat,
  isDrawing,
  type OutputFlags,
  withOutput,
  writeMaze,
} from '../drawing.js';
import { ExitCode, notice, UsageError } from '../failure.js';
import { requireEnds, sayAssumptions, withInput } from '../input.js';
import { type MemoryFlags, memoryGuard, memoryOption, type Size } from '../memory.js';
import { write } from '../output.js';
import { type QuestionFlags, readQuestion, withQuestion } from '../question.js';
import { finishSearch } from '../solving.js';
import { pathJson, pathLines, summaryJson, summaryLine } from '../summary.js';
import { traceLines } from '../trace.js';
import { watch, type WatchFlags, withWatching } from '../watch.js';

interface SolveFlags extends QuestionFlags, OutputFlags, WatchFlags, AllPathsFlags, MemoryFlags {
  threads?: number;
  solver: SolverName;
  heuristic?: Heuristic;
  nearest?: true;
  visited?: true;
  trace?: string;
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('find a path through a maze')
    .optionsGroup('Search:')
    .addOption(nameOption('--solver <name>', 'the algorithm', solvers).default('auto'))
    .addOption(
      new Option('--heuristic <name>', 'how distance to a goal is guessed').choices(heuristics),
    )
    .option('--nearest', 'without a path, go as near to the goal as possible')
    .addOption(
      new Option('--threads <n>', 'share one large search among threads')
        .argParser(toCount)
        .conflicts(['steps', 'animate', 'trace', 'visited']),
    )
    .addOption(memoryOption());
  withInput(withQuestion(withAllPaths(command)));
  withOutput(command)
    .option('--visited', 'mark the explored cells with x')
    .option('--path', 'list the cells of the path')
    .option('--json', 'print the result as one JSON object');
  withWatching(command, ['json'])
    .option('--trace <file>', 'record the steps as JSON Lines, for maze replay')
    .addHelpText(
      'after',
      examples(
        'maze solve maze.txt',
        'maze solve matrix.txt --wall 0 --from 0,0 --to 3,3 --json --path',
        'maze solve map.txt --solver astar --diagonal --from 4,9 --to border',
        'maze solve maze.txt --all --limit 5',
        'maze solve huge.maze --threads 4 --json',
        'maze generate --rows 8 --cols 16 | maze solve --solver dfs --animate',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: SolveFlags): Promise<void> {
  checkFlags(flags);
  const { threads = 1 } = flags;
  const guard = memoryGuard(flags);
  const onSize = (size: Size, weightBytes = 0): void => {
    const weighted = weightBytes > 0;
    // Threads need the grid copied into shared memory.
    const gridBytes = (weighted ? 9 : 1) + Number(threads > 1);
    const diagonal = Boolean(flags.diagonal ?? flags.corners);
    guard(
      size,
      gridBytes + (solvers[flags.solver].bytesPerCell?.({ weighted, diagonal, weightBytes }) ?? 1),
    );
  };
  const { maze, route } = await readQuestion(file, { ...flags, onSize });
  onSize(maze.grid, maze.grid.weightBytes);
  requireEnds(maze);
  const { heuristic, nearest } = flags;
  const query = { ...route, solver: solvers[flags.solver], heuristic, nearest };
  const watched = search(maze.grid, query);
  sayAssumptions(maze);
  await watch(() => new Scene(maze), watched, flags);
  // The count must be that of the steps which a replay will show.
  if (flags.visited ?? flags.trace) watched.advance(Infinity);
  const result = await finishSearch(watched, maze.grid, query, threads);
  process.exitCode = result.status === 'found' ? ExitCode.Done : ExitCode.NoPath;
  if (flags.trace !== undefined)
    await write(traceLines(maze, search(maze.grid, query)), flags.trace);
  if (flags.trace === '-') return;
  if (flags.all) return printAllPaths(maze, route, result, flags);

  const format = chooseFormat(flags, drawingFormat(maze));
  if (!flags.json || flags.out !== undefined) {
    // A partial search's goal may be a wall, which no format can mark.
    const drawn = { ...maze, goals: maze.goals.filter((goal) => maze.grid.isOpen(goal)) };
    const visited = flags.visited && visitedCells(maze, query);
    const path = result.path ?? undefined;
    const { wallDigit, metadata } = maze;
    await writeMaze(
      drawn,
      { format, path, visited, wallDigit, metadata, diagonal: route.diagonal },
      flags,
    );
  }
  if (flags.json)
    return write(summaryJson(maze, result, flags.path ? { path: pathJson(result.path) } : {}));
  // A sentence after JSON or a picture would spoil it.
  if (!isDrawing(format) && (flags.out ?? '-') === '-') {
    notice(summaryLine(result).trim());
    return;
  }
  await write([summaryLine(result)]);
  if (flags.path) await write(pathLines(result.path));
}

function checkFlags(flags: SolveFlags): void {
  if (!flags.all && (flags.limit !== undefined || flags.shortest)) {
    throw new UsageError('--limit and --shortest go with --all');
  }
  if (flags.json && flags.format && flags.out === undefined)
    throw new UsageError('with --json, --format needs --out FILE');
  if ((flags.threads ?? 1) > 1 && flags.solver !== 'auto')
    throw new UsageError(`--threads goes with the auto solver, not ${flags.solver}`);
}

/** Replays the search, so that it runs at full speed whenever nobody asks for its steps. */
function* visitedCells({ grid }: ParsedMaze, query: SolveOptions): Iterable<Cell> {
  for (const step of search(grid, query)) yield step.cell;
}

import {
  type Cell,
  type Heuristic,
  heuristics,
  type MovementRules,
  search,
  type SolveOptions,
  type SolveResult,
  type SolverName,
  solvers,
} from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import { Scene } from '@mazeworks/render';
import { type Command, Option } from 'commander';
import { type AllPathsFlags, printAllPaths, withAllPaths } from '../all-paths.js';
import { type AnyAngleFlags, solveAnyAngle, withAnyAngle } from '../any-angle.js';
import { examples, nameOption, toCount, toNumber } from '../arguments.js';
import { crop, cropFile, type CropFlags, fitWindow, withCrop } from '../crop.js';
import { writeMaze } from '../drawing.js';
import { ExitCode, notice, UsageError } from '../failure.js';
import { naming, openInput, requireEnds, sayAssumptions, withInput } from '../input.js';
import { peekForJsonLines } from '../json-lines.js';
import { memoryGuard, type Size } from '../memory.js';
import {
  type DiskFlags,
  endsOf,
  isPlainQuestion,
  isTooLarge,
  showingProgress,
  withDisk,
  withMazeFile,
} from '../on-disk.js';
import { write } from '../output.js';
import {
  chooseFormat,
  drawingFormat,
  isDrawing,
  type OutputFlags,
  type OutputFormat,
  withOutput,
} from '../output-format.js';
import { lossHandler } from '../overwriting.js';
import { usingParts } from '../parts.js';
import { hasPictureFlags } from '../picture.js';
import { isScenario, type Question, readQuestion, withQuestion } from '../question.js';
import { rulesOf } from '../rules.js';
import { type Method, solveEach } from '../solve-each.js';
import { finishSearch, startThreads, type Threads } from '../solving.js';
import { checkDirections, resultChunks, summaryLine } from '../summary.js';
import { traceLines } from '../trace.js';
import { watch, type WatchFlags, withWatching } from '../watch.js';

interface SolveFlags
  extends DiskFlags, OutputFlags, WatchFlags, AllPathsFlags, AnyAngleFlags, CropFlags {
  threads?: number;
  parts?: string;
  solver: SolverName;
  heuristic?: Heuristic;
  tolerance?: number;
  maxVisited?: number;
  visited?: true;
  trace?: string;
  directions?: true;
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
    .option(
      '--tolerance <share>',
      'allow a path dearer by this share, such as 0.2, where that is quicker',
      toNumber,
    )
    .option('--max-visited <n>', 'give up after visiting n cells', toCount)
    .addOption(
      new Option('--threads <n>', 'share one large search among threads')
        .argParser(toCount)
        .conflicts(['steps', 'animate', 'trace', 'visited']),
    )
    .option('--parts <folder>', 'solve a .maze from the parts that maze reduce made');
  withInput(withQuestion(withAllPaths(withDisk(withAnyAngle(command)))));
  withCrop(withOutput(command))
    .option('--visited', 'mark the explored cells with x')
    .option('--path', 'list the cells of the path')
    .addOption(
      new Option('--directions', 'print the moves as the letters U, D, L and R').conflicts('all'),
    )
    .option('--json', 'print the result as one JSON object');
  withWatching(command, ['json'])
    .option('--trace <file>', 'record the steps as JSON Lines, for maze replay')
    .addHelpText(
      'after',
      examples(
        'maze solve maze.txt',
        'maze solve matrix.txt --wall 0 --from 0,0 --to 3,3 --json --path',
        'maze solve map.txt --solver astar --diagonal --from 4,9 --to border',
        'maze solve maze.txt --turn-cost 1000 --heading east --directions',
        'maze solve map.yaml --from-xy 0,0 --to-xy 4.5,2 --radius 0.2 --out path.png',
        'maze solve maze.txt --all --limit 5',
        'maze solve batch.jsonl --json',
        'maze solve huge.maze --threads 4 --json',
        'maze solve vast.maze --max-memory 500 --crop 5000,5000,20,30',
        'maze solve vast.maze --parts parts --from 0,0 --to 70000,123 --json',
        'maze generate --rows 8 --cols 16 | maze solve --solver dfs --animate',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: SolveFlags): Promise<void> {
  checkFlags(flags);
  if (flags.anyAngle) return solveAnyAngle(file, flags);
  const name = file ?? '-';
  if (await needsDisk(name, flags)) return solveOnDisk(name, flags);
  const input = mayBeBatch(name, flags)
    ? await naming(name, () => peekForJsonLines(openInput(name)))
    : undefined;
  if (input?.isJsonLines) {
    return solveEach(name, input.chunks, flags, methodOf(flags), (maze, result) =>
      resultChunks(maze, result, flags),
    );
  }
  // The threads start while the maze is read.
  const threads = startThreads(flags.threads);
  const onSize = (size: Size, weightBytes: number): void => {
    memoryGuard(flags)(size, bytesPerCell(flags, weightBytes));
  };
  try {
    await solveInMemory(
      file,
      await readQuestion(file, { ...flags, onSize, shared: !!threads, chunks: input?.chunks }),
      flags,
      threads,
    );
  } finally {
    await (await threads)?.close();
  }
}

/** Whatever draws or watches is for one maze, which `--index` picks. */
function mayBeBatch(file: string, flags: SolveFlags): boolean {
  const { index, out, format, crop, all, visited, steps, animate, trace, threads, inputFormat } =
    flags;
  const isForOne = [index, out, format, crop, all, visited, steps, animate, trace, threads].some(
    (flag) => flag !== undefined,
  );
  return (
    !isForOne &&
    !hasPictureFlags(flags) &&
    !isScenario(file) &&
    (inputFormat ?? 'jsonl') === 'jsonl'
  );
}

function bytesPerCell(flags: SolveFlags, weightBytes: number, rules = rulesOf(flags)): number {
  const question = {
    weighted: weightBytes > 0,
    diagonal: Boolean(rules.diagonal),
    weightBytes,
    rules,
  };
  return 1 + 2 * weightBytes + (solvers[flags.solver].bytesPerCell?.(question) ?? 1);
}

function methodOf({ solver, heuristic, nearest, tolerance, maxVisited }: SolveFlags): Method {
  return { solver: solvers[solver], heuristic, nearest, tolerance, maxVisited };
}

/** Only a shortest path is asked for, and at most a window is drawn. */
function needsNoGrid(flags: SolveFlags): boolean {
  const { solver, steps, animate, trace, visited, all, nearest, heatMap, out, format, crop } =
    flags;
  const isPlain = ![steps, animate, trace, visited, all, nearest, heatMap, flags.maxVisited].some(
    Boolean,
  );
  return isPlain && ['auto', 'bfs'].includes(solver) && (!!crop || (out ?? format) === undefined);
}

async function needsDisk(file: string, flags: SolveFlags): Promise<boolean> {
  const isPossible = needsNoGrid(flags) && isPlainQuestion(flags);
  if (flags.parts === undefined) {
    const bytesIfAble = (weightBytes: number): number | undefined =>
      weightBytes > 0 && flags.solver === 'bfs' ? undefined : bytesPerCell(flags, weightBytes);
    return isPossible && isTooLarge(file, flags, bytesIfAble);
  }
  if (file === '-') throw new UsageError('--parts needs the name of the .maze file');
  if (isPossible) return true;
  throw new UsageError(
    '--parts gives only a cheapest path in straight moves between cells, and draws only a --crop',
  );
}

function solveOnDisk(path: string, flags: SolveFlags): Promise<void> {
  return withMazeFile(path, flags, async (file) => {
    const ends = endsOf(file, path, flags);
    const window = flags.crop && fitWindow(flags.crop, file);
    const format = chooseFormat(flags, file.kind);
    const { threads, parts } = flags;
    const result = await usingParts(parts, ['reduce', path], () =>
      showingProgress((onProgress) => file.solve({ ...ends, threads, parts, onProgress })),
    );
    process.exitCode = result.status === 'found' ? ExitCode.Done : ExitCode.NoPath;
    const marks = { starts: ends.start, goals: ends.goal, openings: file.openings };
    if (window && isDrawn(flags)) {
      const { maze, paths } = cropFile(file, marks, window, result.path ?? undefined);
      await writeMaze(maze, { format, paths }, flags);
    } else if (isDrawn(flags) && !flags.path && !flags.directions) {
      notice('the maze is too large to draw whole: --crop ROW,COL,ROWS,COLS draws a window');
    }
    await printResult({ ...marks, grid: file, inputFormat: 'binary' }, result, format, flags);
  });
}

async function solveInMemory(
  file: string | undefined,
  { maze, ownRules, route }: Question,
  flags: SolveFlags,
  threads: Threads,
): Promise<void> {
  memoryGuard(flags)(maze.grid, bytesPerCell(flags, maze.grid.weightBytes, maze.rules));
  const window = flags.crop && fitWindow(flags.crop, maze.grid);
  requireEnds(maze);
  checkDirections(maze.grid, flags);
  const format = chooseFormat(flags, drawingFormat(maze, flags));
  const onLoss = lossHandler(file, maze, flags, format);
  const query = { ...route, ...methodOf(flags) };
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

  if (isDrawn(flags)) {
    // A partial search's goal may be a wall, which no format can mark.
    const goals = maze.goals.filter((goal) => maze.grid.isOpen(goal));
    const drawn = { ...maze, goals, rules: rulesToWrite(maze, ownRules, format, flags) };
    const visited = flags.visited && visitedCells(maze, query);
    const path = result.path ?? undefined;
    const { wallDigit, metadata } = maze;
    const { maze: shown, paths } = window
      ? crop(drawn, window, path)
      : { maze: drawn, paths: undefined };
    const options = { format, paths, path: paths ? undefined : path, visited, wallDigit, metadata };
    await writeMaze(shown, { ...options, onLoss }, flags);
  }
  await printResult(maze, result, format, flags);
}

/** Text has no place for the rules of the flags, which were only part of the question. */
function rulesToWrite(
  { rules = {} }: ParsedMaze,
  own: MovementRules = {},
  format: OutputFormat,
  flags: SolveFlags,
): MovementRules {
  if (!isDrawing(format)) return rules;
  const isSaved = (flags.out ?? flags.format) !== undefined;
  const isKept = (name: string): boolean => name === 'oneWay' || (isSaved && name in own);
  const left = Object.keys(rules).filter((name) => !isKept(name));
  if (isSaved && left.length > 0)
    notice(`${format} cannot hold rules, so it lacks ${left.join(' and ')}`);
  return Object.fromEntries(Object.entries(rules).filter(([name]) => isKept(name)));
}

function isDrawn({ json, out }: SolveFlags): boolean {
  return !json || out !== undefined;
}

async function printResult(
  maze: Parameters<typeof resultChunks>[0],
  result: SolveResult,
  format: OutputFormat,
  flags: SolveFlags,
): Promise<void> {
  // A sentence after JSON or a picture would spoil it.
  if (!flags.json && !isDrawing(format) && (flags.out ?? '-') === '-')
    notice(summaryLine(result).trim());
  else await write(resultChunks(maze, result, flags));
}

function checkFlags(flags: SolveFlags): void {
  if (!flags.all && (flags.limit !== undefined || flags.shortest)) {
    throw new UsageError('--limit and --shortest go with --all');
  }
  if (flags.crop && (flags.visited ?? flags.all ?? flags.heatMap))
    throw new UsageError('--crop goes with neither --visited, --all nor --heat-map');
  if (flags.json && flags.format && flags.out === undefined)
    throw new UsageError('with --json, --format needs --out FILE');
  if ((flags.threads ?? 1) > 1 && flags.solver !== 'auto')
    throw new UsageError(`--threads goes with the auto solver, not ${flags.solver}`);
}

/** Replays the search, so that it runs at full speed whenever nobody asks for its steps. */
function* visitedCells({ grid }: ParsedMaze, query: SolveOptions): Iterable<Cell> {
  for (const step of search(grid, query)) yield step.cell;
}

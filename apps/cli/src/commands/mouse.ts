import { createInterface } from 'node:readline';
import { type Cell, MazeError } from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import type { Ends, Simulator } from '@mazeworks/mouse';
import { type Command, Option } from 'commander';
import { addCell, cellText, examples, toCount, toNumber } from '../arguments.js';
import { writeMaze } from '../drawing.js';
import { ExitCode, notice, report, UsageError } from '../failure.js';
import { type InputFlags, nameOf, naming, readMaze, requireEnds, withReading } from '../input.js';
import { mouseFilm } from '../mouse/film.js';
import { judgeOurs, judgeProgram, type Recorder } from '../mouse/judge.js';
import { closingLines, headingLine, type MouseResult, resultLines } from '../mouse/report.js';
import { write } from '../output.js';
import { chooseFormat } from '../output-format.js';
import { checkIsKept } from '../overwriting.js';
import { mouseTraceLines } from '../trace.js';
import { play, type WatchFlags, withWatching } from '../watch.js';

interface MouseFlags extends InputFlags, WatchFlags {
  program?: string;
  protocol?: true;
  from?: Cell[];
  to?: Cell[];
  maxMoves?: number;
  timeout: number;
  threads: number;
  json?: true;
  trace?: string;
  out?: string;
}

const MOVES_A_CELL = 40;
const FEWEST_MOVES = 10_000;

export function addMouse(program: Command): void {
  const command = program
    .command('mouse')
    .description('score a micromouse on mazes that it does not know')
    .argument('[files...]', 'the mazes; - or nothing reads standard input')
    .option('--program <command>', 'a mouse that speaks the protocol of mms (default: our own)')
    .addOption(
      new Option('--protocol', 'be our own mouse on stdin and stdout, for mms').conflicts([
        'program',
        'json',
        'trace',
        'out',
        'steps',
        'animate',
      ]),
    )
    .option('--from <row,col>', 'the start', addCell)
    .option('--to <row,col>', 'a goal; repeat it for several', addCell)
    .option(
      '--max-moves <n>',
      `end a run after n moves and turns (default: ${FEWEST_MOVES}, or ${MOVES_A_CELL} a cell)`,
      toCount,
    )
    .option('--timeout <seconds>', "end a program's run after this long", toNumber, 10)
    .option('--threads <n>', 'run the program in n mazes at once', toCount, 1)
    .option('--json', 'print a JSON object for each maze')
    .option('--out <file>', 'draw what the mouse found out, as .svg, .png or .pdf');
  withWatching(withReading(command), ['json'], 15)
    .option('--trace <file>', 'record the commands as JSON Lines, for maze replay')
    .addHelpText(
      'after',
      examples(
        'maze mouse mazes/*.txt --program "python3 my_mouse.py" --json',
        'maze mouse apec2019.txt --animate',
      ),
    )
    .action(run);
}

async function run(given: string[], flags: MouseFlags): Promise<void> {
  if (flags.protocol) return speakProtocol(given, flags);
  const files = given.length > 0 ? given : ['-'];
  checkFlags(files, flags);
  const width = Math.max(4, ...files.map(({ length }) => length));
  const results: MouseResult[] = [];
  // A maze waits for the one that is `threads` places before it, so the lines come in order.
  const pending: Promise<MouseResult | undefined>[] = [];
  for (const [at, file] of files.entries())
    pending.push(
      Promise.resolve(pending[at - flags.threads] as unknown).then(() =>
        scoreOn(file, flags).catch(skip),
      ),
    );
  for (const next of pending) {
    const result = await next;
    if (!result) continue;
    const heading = results.push(result) === 1 ? headingLine(width) : '';
    await write([
      flags.json ? `${JSON.stringify(result)}\n` : heading + resultLines(width, result),
    ]);
  }
  if (!flags.json && results.length > 1) await write([closingLines(results)]);
  if (results.some(({ status }) => status !== 'reached')) process.exitCode ??= ExitCode.NoPath;
}

/** A file that cannot be used is named, and the others go on. */
function skip(error: unknown): undefined {
  process.exitCode = report(error);
}

function checkFlags(files: readonly string[], flags: MouseFlags): void {
  if (!(flags.timeout > 0)) throw new UsageError('--timeout must be above 0');
  if (files.length > 1 && (flags.steps ?? flags.animate ?? flags.trace ?? flags.out))
    throw new UsageError('--animate, --steps, --trace and --out are for one maze');
  if (flags.trace === '-') throw new UsageError('--trace needs a file');
  if (flags.out !== undefined && !['svg', 'png', 'pdf'].includes(chooseFormat(flags, 'walls')))
    throw new UsageError('--out draws a picture, as .svg, .png or .pdf');
  if (flags.program?.trim() === '') throw new UsageError('--program is empty');
  for (const input of [files[0], ...(flags.program?.match(/[^\s'"]+/g) ?? [])])
    checkIsKept(input, flags);
}

async function scoreOn(file: string, flags: MouseFlags): Promise<MouseResult> {
  const { mouseCommands, Simulator } = await import('@mazeworks/mouse');
  const read = await readMaze(file, flags, { start: flags.from, goal: flags.to });
  const { grid } = read;
  const simulate = (): Simulator => new Simulator(grid, ends);
  const ends = flags.program ? { start: flags.from, goal: flags.to } : ownEnds(read);
  const commands: [string, string][] = [];
  const isShown = flags.steps ?? flags.animate ?? flags.trace;
  const record: Recorder | undefined = isShown
    ? (...exchange) => commands.push(exchange)
    : undefined;
  const { simulator, verdict } = await naming(file, async () => {
    if (read.rules) throw new MazeError('unsupported', 'a mouse cannot keep to movement rules');
    const simulator = simulate();
    const moves = flags.maxMoves ?? Math.max(FEWEST_MOVES, MOVES_A_CELL * grid.rows * grid.cols);
    const verdict = flags.program
      ? await judgeProgram(simulator, flags.program, { moves, seconds: flags.timeout }, record)
      : judgeOurs(simulator, mouseCommands(ends), moves, record);
    return { simulator, verdict };
  });
  const maze = { grid, starts: [simulator.start], goals: simulator.goals };
  const textOf = (cells: readonly Cell[]): string => cells.map(cellText).sort().join(' ');
  if (
    read.goalOrigin === 'file' &&
    textOf([...read.starts, ...read.goals]) !== textOf([...maze.starts, ...maze.goals])
  )
    notice(
      `${nameOf(file)}: as in mms, the program goes from the bottom left to the centre, and not between the file's marks: --from and --to change that`,
    );

  const { status, ...why } = verdict;
  const result = { file, status, ...simulator.statistics, moves: simulator.moves, ...why };
  await play(
    () =>
      mouseFilm(
        maze,
        simulate(),
        commands.map(([command]) => command),
      ),
    flags,
  );
  if (flags.trace !== undefined) await write(mouseTraceLines(maze, commands, result), flags.trace);
  if (flags.out !== undefined) {
    const { knowledge, path } = simulator;
    await writeMaze(
      maze,
      { format: chooseFormat(flags, 'svg'), knowledge, path: path ?? undefined },
      flags,
    );
  }
  return result;
}

/** Our own mouse can be told where to go. */
function ownEnds(maze: ParsedMaze): Ends {
  requireEnds(maze);
  return { start: maze.starts, goal: maze.goals };
}

async function speakProtocol(files: readonly string[], { from, to }: MouseFlags): Promise<void> {
  if (files.length > 0)
    throw new UsageError('--protocol takes no maze, since the simulator has it');
  const commands = (await import('@mazeworks/mouse')).mouseCommands({ start: from, goal: to });
  const reader = createInterface(process.stdin);
  const responses = reader[Symbol.asyncIterator]();
  for (let next = commands.next(); !next.done;) {
    await write([`${next.value}\n`]);
    const response = next.value.startsWith('set')
      ? { done: false, value: '' }
      : await responses.next();
    if (response.done) break;
    next = commands.next(response.value.trim());
  }
  reader.close();
}

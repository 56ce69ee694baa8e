// `maze solve --any-angle`: a path of straight lines, for a point or a round body.
import type { PlaneResult, Point } from '@mazeworks/any-angle';
import { type Cell, MazeError } from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import { type Command, Option } from 'commander';
import { toNumber } from './arguments.js';
import { writeMaze } from './drawing.js';
import { ExitCode, notice, UsageError } from './failure.js';
import { requireEnds, sayAssumptions } from './input.js';
import { memoryGuard } from './memory.js';
import { inCells, inMetres } from './metres.js';
import { type Chunks, write } from './output.js';
import { chooseFormat, type OutputFlags } from './output-format.js';
import { lossHandler } from './overwriting.js';
import { hasPictureFlags } from './picture.js';
import { type QuestionFlags, readQuestion } from './question.js';
import { count } from './summary.js';

export interface AnyAngleFlags extends QuestionFlags, OutputFlags {
  radius?: number;
  nearest?: true;
  json?: true;
}

/** The grid, and the plane's tables by lattice point. */
const BYTES_PER_CELL = 8;
const FOR_CELLS = [
  ...['solver', 'heuristic', 'tolerance', 'maxVisited', 'threads', 'parts', 'all', 'crop'],
  ...['visited', 'directions', 'steps', 'animate', 'trace', 'corners'],
];

export function withAnyAngle(command: Command): Command {
  return command
    .addOption(
      new Option('--any-angle', 'find the shortest path in straight lines at any angle').conflicts(
        FOR_CELLS,
      ),
    )
    .addOption(
      new Option('--radius <r>', 'the same for a round body; in metres on a ROS map')
        .argParser(toNumber)
        .implies({ anyAngle: true })
        .conflicts(FOR_CELLS),
    );
}

export async function solveAnyAngle(file: string | undefined, flags: AnyAngleFlags): Promise<void> {
  const isDrawn = (flags.out ?? flags.format) !== undefined || hasPictureFlags(flags);
  const format = chooseFormat(flags, 'tiles');
  if (isDrawn && !['svg', 'png', 'pdf'].includes(format))
    throw new UsageError('only a picture can show a path at any angle: add --out FILE.svg');
  const { maze } = await readQuestion(file, flags);
  memoryGuard(flags)(maze.grid, BYTES_PER_CELL);
  requireEnds(maze);
  const rules = Object.keys(maze.rules ?? {}).filter((name) => name !== 'diagonal');
  if (rules.length > 0)
    throw new UsageError(
      `a path at any angle cannot keep to ${rules.join(' and ')}: --no-rules sets aside a file's rules, and --radius gives a body its size`,
    );
  const onLoss = lossHandler(file, maze, flags, format);
  const radius = (flags.radius ?? 0) / (maze.frame?.resolution ?? 1);
  const result = await shortestBetweenEnds(maze, radius, flags).catch((error: unknown) => {
    // The library's words are in cells, which a robot's user has not given.
    if (flags.nearest || !(error instanceof MazeError && error.code.endsWith('-on-wall')))
      throw error;
    const fault = radius ? `in a wall, or nearer to one than ${flags.radius}` : 'in a wall';
    throw new UsageError(`the ${error.code.split('-')[0]} is ${fault}: --nearest moves it`);
  });
  sayAssumptions(maze);
  process.exitCode = result.status === 'found' ? ExitCode.Done : ExitCode.NoPath;
  if (isDrawn) {
    const [starts, goals] = [maze.starts, maze.goals].map((ends) =>
      ends.filter((cell) => maze.grid.isOpen(cell)),
    );
    const drawn = { format, points: result.points ?? undefined, radius, onLoss };
    await writeMaze({ ...maze, starts, goals }, drawn, flags);
  }
  if (flags.json) await write([`${JSON.stringify(toJson(maze, result))}\n`]);
  else if (isDrawn && (flags.out ?? '-') === '-') notice(summaryOf(maze, result));
  else await write(toLines(maze, result));
}

async function shortestBetweenEnds(
  { grid, frame, starts, goals }: ParsedMaze,
  radius: number,
  { fromXy, toXy, nearest }: AnyAngleFlags,
): Promise<PlaneResult> {
  const { Plane } = await import('@mazeworks/any-angle');
  const plane = new Plane(grid, { radius });
  const pointsOf = (given: Point[] | undefined, cells: readonly Cell[]): Point[] =>
    given?.map((point) => (frame ? inCells(frame, point) : point)) ??
    cells.map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }));
  const results = pointsOf(fromXy, starts).flatMap((start) =>
    pointsOf(toXy, goals).map((goal) => {
      const result = plane.solve({ start, goal, nearest });
      const end = result.points?.at(-1) ?? { x: Infinity, y: Infinity };
      const shortfall = result.status === 'found' ? 0 : Math.hypot(goal.x - end.x, goal.y - end.y);
      return { result, shortfall };
    }),
  );
  results.sort(
    (a, b) => a.shortfall - b.shortfall || Number(a.result.length) - Number(b.result.length),
  );
  return results.at(0)?.result ?? { status: 'unreachable', length: null, points: null, visited: 0 };
}

function toJson({ grid, inputFormat, frame }: ParsedMaze, result: PlaneResult): object {
  const inWorld = frame && {
    metres: result.length && result.length * frame.resolution,
    pathXY: result.points?.map((point) => coordinatesOf(inMetres(frame, point))) ?? null,
  };
  return { ...result, format: inputFormat, rows: grid.rows, cols: grid.cols, ...inWorld };
}

function* toLines(maze: ParsedMaze, result: PlaneResult): Chunks {
  yield `${summaryOf(maze, result)}\n`;
  for (const point of result.points ?? [])
    yield `${coordinatesOf(maze.frame ? inMetres(maze.frame, point) : point).join()}\n`;
}

function summaryOf({ frame }: ParsedMaze, { status, length, points }: PlaneResult): string {
  if (!points) return 'There is no path.';
  const lead = status === 'partial' ? 'There is no path. Nearest' : 'Path';
  const amount = frame ? `${rounded(length * frame.resolution)} m` : rounded(length);
  return `${lead}: a length of ${amount} through ${count(points.length, 'point')}, as x,y.`;
}

function coordinatesOf({ x, y }: Point): number[] {
  return [x, y].map(rounded);
}

function rounded(value: number): number {
  return Number(value.toFixed(6));
}

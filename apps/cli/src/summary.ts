import type { Cell, Direction, Path, Route, SolveResult } from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import { cellText } from './arguments.js';
import { UsageError } from './failure.js';
import type { Size } from './memory.js';
import { type PointFlags, pointsOf } from './metres.js';
import type { Chunks } from './output.js';
import { isShaped } from './output-format.js';

export function count(amount: number | bigint, noun: string): string {
  return `${amount} ${noun}${Number(amount) === 1 ? '' : 's'}`;
}

/** Such as `6 moves`, or `3 moves at a cost of 3.828427`. */
export function measures({ moves, cost }: Omit<Route, 'path'>): string {
  return count(moves, 'move') + (cost === moves ? '' : ` at a cost of ${Number(cost.toFixed(6))}`);
}

/** As much of a result as a summary needs, which is also what a trace keeps. */
export type Outcome = Pick<SolveResult, 'status' | 'solver' | 'visited'> &
  ({ path: null } | (Omit<Route, 'path'> & { path: Iterable<Cell> & Pick<Path, 'start' | 'end'> }));

export function summaryLine(result: Outcome): string {
  const effort = `(${result.solver} visited ${count(result.visited, 'cell')})`;
  if (result.status === 'gave-up')
    return `The solver gave up, though there may be a path ${effort}.\n`;
  if (!result.path) return `There is no path ${effort}.\n`;
  const lead = result.status === 'partial' ? 'There is no path. Nearest' : 'Path';
  const { start, end } = result.path;
  return `${lead}: ${measures(result)} from ${cellText(start)} to ${cellText(end)} ${effort}.\n`;
}

interface ResultFlags extends PointFlags {
  json?: true;
  path?: true;
  directions?: true;
}

export function checkDirections(
  grid: Size & Parameters<typeof isShaped>[0],
  flags: ResultFlags,
): void {
  if (flags.directions && isShaped(grid))
    throw new UsageError('--directions needs square cells on one level');
}

/** The result as a sentence or as JSON, with as much of the path as the flags ask for. */
export function* resultChunks(
  maze: Parameters<typeof summaryJson>[0],
  result: SolveResult,
  flags: ResultFlags,
): Chunks {
  checkDirections(maze.grid, flags);
  const [{ path }, { frame }] = [result, maze];
  function* letters(before: string, after: string): Chunks {
    yield before;
    if (path) yield* directionLetters(path, maze.rules?.diagonal ? ' ' : '');
    yield after;
  }
  if (flags.json) {
    yield* summaryJson(maze, result, {
      ...(flags.path && { path: pathJson(path) }),
      ...(frame &&
        (flags.path ?? flags.fromXy ?? flags.toXy) && {
          pathXY: path
            ? arrayJson(pointsOf(frame, path), (point) => [`[${point.join()}]`])
            : ['null'],
        }),
      ...(flags.directions && { directions: path ? letters('"', '"') : ['null'] }),
    });
    return;
  }
  yield summaryLine(result);
  if (flags.path) yield* pathLines(path);
  if (flags.directions && path) yield* letters('', '\n');
}

/** One JSON object in pieces, since a path may be longer than a string can be. */
export function* summaryJson(
  maze: Pick<ParsedMaze, 'inputFormat' | 'starts' | 'rules' | 'frame'> & { grid: Size },
  result: SolveResult,
  more: Record<string, Chunks>,
): Chunks {
  const { status, moves, cost, visited, solver, engine, path } = result;
  const { rows, cols } = maze.grid;
  const start = path?.start ?? maze.starts[0];
  const goal = path?.end ?? null;
  const fields = {
    status,
    moves,
    cost,
    visited,
    solver,
    engine,
    format: maze.inputFormat,
    rows,
    cols,
    start,
    goal,
  };
  yield JSON.stringify(fields).slice(0, -1);
  for (const [name, value] of Object.entries(more)) {
    yield `,"${name}":`;
    yield* value;
  }
  yield '}\n';
}

export function pathJson(path: Path | null): Chunks {
  return path ? arrayJson(path, (cell) => [`[${cellText(cell)}]`]) : ['null'];
}

export function* arrayJson<Item>(items: Iterable<Item>, toJson: (item: Item) => Chunks): Chunks {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield separator;
    yield* toJson(item);
    separator = ',';
  }
  yield ']';
}

export function* pathLines(path: Iterable<Cell> | null): Chunks {
  for (const cell of path ?? []) yield `${cellText(cell)}\n`;
}

const LETTERS: Record<Direction, string> = {
  north: 'U',
  east: 'R',
  south: 'D',
  west: 'L',
  northeast: 'UR',
  southeast: 'DR',
  southwest: 'DL',
  northwest: 'UL',
};

/** Such as `DDRRUL`, with `P` for a portal. A diagonal takes two letters, so then a `separator` parts the moves. */
function* directionLetters(path: Path, separator: string): Chunks {
  const jumps = new Map(
    path.jumps?.map(({ index, direction }) => [index, direction ? LETTERS[direction] : 'P']),
  );
  let last = path.start;
  let index = 0;
  for (const cell of path) {
    const step = ['U', '', 'D'][cell.row - last.row + 1] + ['L', '', 'R'][cell.col - last.col + 1];
    yield (index > 1 ? separator : '') + (jumps.get(index++) ?? step);
    last = cell;
  }
}

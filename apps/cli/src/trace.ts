import type { Cell, Grid, Maze, Search } from '@mazeworks/core';
import { format, parse } from '@mazeworks/io';
import { UsageError } from './failure.js';
import type { Chunks } from './output.js';
import { isShaped } from './output-format.js';
import type { Outcome } from './summary.js';
import type { AnyStep } from './watch.js';

const VERSION = 1;

/** JSON Lines: the maze, then each step, then the result. */
export function* traceLines(maze: Maze, run: Search): Chunks {
  yield mazeLine(maze);
  for (const step of run) yield line({ type: 'step', ...step });
  yield line({ type: 'result', ...run.finish() });
}

/** The same for a mouse, with each command and its response. */
export function* mouseTraceLines(
  maze: Maze,
  exchanges: Iterable<[string, string]>,
  result: object,
): Chunks {
  yield mazeLine(maze, { mouse: true });
  for (const [command, response] of exchanges) yield line({ type: 'command', command, response });
  yield line({ type: 'result', ...result });
}

function mazeLine(maze: Maze, more?: object): string {
  const { grid, starts, goals } = maze;
  const name = isShaped(grid) ? 'json' : grid.kind;
  const drawing = format({ ...maze, starts: [], goals: [] }, { format: name });
  return line({ type: 'maze', version: VERSION, format: name, drawing, starts, goals, ...more });
}

function line(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

export interface MouseTrace {
  readonly maze: Maze;
  readonly commands: readonly string[];
}

export interface Trace {
  readonly maze: Maze;
  readonly steps: readonly AnyStep[];
  readonly result: Outcome;
}

type TraceRecord = Partial<Record<string, unknown>>;

export function readTrace(text: string, name: string): Trace | MouseTrace {
  const lines = text
    .replace(/^\ufeff/, '')
    .trimEnd()
    .split('\n');
  const fault = (index: number, cause: string): UsageError =>
    new UsageError(`${name}: line ${index + 1}: ${cause}`);
  const recordAt = (index: number, type: string): TraceRecord => {
    const record = parseRecord(lines[index]);
    if (record?.type === type) return record;
    throw fault(index, `expected the ${type} record of a trace from maze solve --trace`);
  };

  const head = recordAt(0, 'maze');
  if (head.version !== VERSION)
    throw fault(0, `this trace is of version ${String(head.version)}, not ${VERSION}`);
  if (
    typeof head.drawing !== 'string' ||
    (head.format !== 'walls' && head.format !== 'tiles' && head.format !== 'json')
  )
    throw fault(0, 'the drawing or its format is missing');
  const { grid, openings } = parse(head.drawing, {
    format: head.format,
    start: [],
    goal: [],
  });
  const cellsAt = (index: number, cells: unknown): Cell[] => {
    if (Array.isArray(cells) && cells.every((cell) => isCellOf(grid, cell))) return cells;
    throw fault(index, 'a cell is missing or off the grid');
  };
  const maze = { grid, openings, starts: cellsAt(0, head.starts), goals: cellsAt(0, head.goals) };

  const last = lines.length - 1;
  if (head.mouse === true) {
    recordAt(last, 'result');
    const commands = lines.slice(1, last).map((_, at) => {
      const { command } = recordAt(at + 1, 'command');
      if (typeof command === 'string') return command;
      throw fault(at + 1, 'the command is missing');
    });
    return { maze, commands };
  }
  const steps = lines.slice(1, last).map((_, step) => {
    const { action, cell, moves, jumps = [], heading } = recordAt(step + 1, 'step');
    if (!isName(action) || !(moves === undefined || (Array.isArray(moves) && moves.every(isName))))
      throw fault(step + 1, 'the action or the moves are not plain words');
    return {
      action,
      cell: cellsAt(step + 1, [cell])[0],
      moves: moves ?? [],
      jumps: cellsAt(step + 1, jumps),
      heading: isName(heading) ? heading : undefined,
    };
  });
  const { status, solver, visited, moves, cost, path } = recordAt(last, 'result');
  if (!isName(solver) || !isCount(visited)) throw fault(last, 'the solver or its count is missing');
  if ((status === 'unreachable' || status === 'gave-up') && path === null)
    return { maze, steps, result: { status, solver, visited, path: null } };
  if (status !== 'found' && status !== 'partial')
    throw fault(last, 'the status is unknown, or does not fit the path');
  const cells = cellsAt(last, path);
  if (!isCount(moves) || moves !== cells.length - 1 || typeof cost !== 'number' || cost < 0)
    throw fault(last, 'the moves or the cost do not fit the path');
  const route = Object.assign(cells, { start: cells[0], end: cells[cells.length - 1] });
  return { maze, steps, result: { status, solver, visited, moves, cost, path: route } };
}

/** It is shown on a terminal, where a control character would act. */
function isName(value: unknown): value is string {
  return typeof value === 'string' && /^\P{C}+$/u.test(value);
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}

function isCellOf({ rows, cols }: Grid, value: unknown): value is Cell {
  const { row, col } = Object(value) as Cell;
  return (
    Number.isInteger(row) &&
    Number.isInteger(col) &&
    row >= 0 &&
    col >= 0 &&
    row < rows &&
    col < cols
  );
}

function parseRecord(line: string): TraceRecord | undefined {
  try {
    return (JSON.parse(line) as TraceRecord | null) ?? undefined;
  } catch {
    return undefined;
  }
}

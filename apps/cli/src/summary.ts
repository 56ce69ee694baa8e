import type { Cell, SolveResult } from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import type { Chunks } from './output.js';

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function place({ row, col }: Cell): string {
  return `${row},${col}`;
}

export function summaryLine(result: SolveResult): string {
  const effort = `${result.solver} visited ${count(result.visited, 'cell')}`;
  if (!result.path) return `There is no path (${effort}).\n`;
  const { moves, path } = result;
  return `Path: ${count(moves, 'move')} from ${place(path.start)} to ${place(path.end)} (${effort}).\n`;
}

/** In pieces, since a path may be longer than a string can be. */
export function* summaryJson(maze: ParsedMaze, result: SolveResult, withPath: boolean): Chunks {
  const { status, moves, cost, visited, solver, path } = result;
  const { rows, cols } = maze.grid;
  const start = path?.start ?? maze.starts[0];
  const goal = path?.end ?? null;
  const fields = {
    status,
    moves,
    cost,
    visited,
    solver,
    format: maze.format,
    rows,
    cols,
    start,
    goal,
  };
  yield JSON.stringify(fields).slice(0, -1);
  if (withPath && !path) yield ',"path":null';
  if (withPath && path) {
    let separator = ',"path":[';
    for (const cell of path) {
      yield `${separator}[${place(cell)}]`;
      separator = ',';
    }
    yield ']';
  }
  yield '}\n';
}

export function* pathLines({ path }: SolveResult): Chunks {
  for (const cell of path ?? []) yield `${place(cell)}\n`;
}

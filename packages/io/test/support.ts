import { readFileSync } from 'node:fs';
import { solve } from '@mazeworks/core';
import { parse, ParseError } from '@mazeworks/io';
import { expect } from 'vitest';
import { walk } from '../../core/test/support/reference.js';
import { worldOf } from '../../core/test/support/worlds.js';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const lines = (...rows) => rows.join('\n') + '\n';

/** Reads and solves, and says what came of it, such as `walls 5x5 14`. */
export function answer(input, options) {
  const { grid, starts, goals, format } = parse(input, options);
  const { path, moves } = solve(grid, { start: starts, goal: goals });
  if (path) walk(worldOf(grid), path, starts, goals);
  return `${format} ${grid.rows}x${grid.cols} ${moves ?? 'none'}`;
}

export function refusal(input, options) {
  try {
    parse(input, options);
  } catch (error) {
    expect(error).toBeInstanceOf(ParseError);
    return error;
  }
  throw new Error('the input was accepted');
}

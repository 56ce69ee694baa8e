// A maze as bytes, for a worker, the address and the browser's store. The page loads this when it first needs it.
import type { Maze } from '@mazeworks/core';
import { format, parse } from '@mazeworks/io';
import { checkSize } from '../model/recipe.js';

const MOST_BYTES = 2 ** 30;

export function pack(maze: Maze): Uint8Array {
  return format(maze, { format: 'binary' });
}

export function unpack(bytes: Uint8Array): Maze {
  const { grid, openings, starts, goals, startOrigin, goalOrigin } = parse(bytes, {
    maxMemory: MOST_BYTES,
  });
  checkSize(grid);
  // An end that was missing stays so, though the reader would fill it in.
  return {
    grid,
    openings,
    starts: startOrigin === 'file' ? starts : [],
    goals: goalOrigin === 'file' ? goals : [],
  };
}

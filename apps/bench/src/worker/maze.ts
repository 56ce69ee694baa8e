import { type Cell, farthestCells, type Maze, type SharedGrid, shareGrid } from '@mazeworks/core';
import { generateFamily } from '../families.js';
import type { MazeSpec } from '../suite.js';
import { referenceCost } from './reference.js';

/** A maze whose cells every worker reads from the same memory. */
export interface SharedMaze {
  readonly grid: SharedGrid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  /** Null without a path. */
  readonly cheapest: number | null;
}

export async function share({ spec }: { spec: MazeSpec }): Promise<SharedMaze> {
  const { generator, rows, seed, path } = spec;
  const maze = path === undefined ? generateFamily(generator, rows, seed ?? 0) : await load(path);
  const { grid, starts, goals } = maze;
  return { grid: shareGrid(grid), starts, goals, cheapest: referenceCost(maze) };
}

/** A map that shows no ends is searched between two cells far apart. */
async function load(path: string): Promise<Maze> {
  // Loaded late, since every timing thread would otherwise pay for the codecs.
  const { readMaze } = await import('../files.js');
  const maze = await readMaze(path);
  if (maze.starts.length > 0 && maze.goals.length > 0) return maze;
  const { from, to } = farthestCells(maze.grid, { approximate: true });
  return { grid: maze.grid, starts: [from], goals: [to] };
}

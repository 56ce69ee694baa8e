import type { Maze } from '@mazeworks/core';
import { backtracker, generate, kruskal, obstacles } from '@mazeworks/generators';
import { format, parse } from '@mazeworks/io';

export const SEED = 1;

export const FAMILIES = {
  backtracker: (side: number): Maze => generate(backtracker, square(side)),
  kruskal: (side: number): Maze => generate(kruskal, square(side)),
  braided: (side: number): Maze => generate(backtracker, { ...square(side), braid: 1 }),
  obstacles: (side: number): Maze => generate(obstacles, square(side)),
};

export function square(side: number): { rows: number; cols: number; seed: number } {
  return { rows: side, cols: side, seed: SEED };
}

/** A thin-wall maze as tiles, which is all that the rivals read, from corner room to corner room. */
export function asTiles({ grid }: Maze): Maze {
  const text = format({ grid, starts: [], goals: [] }, { format: 'stars' });
  const goal = { row: 2 * grid.rows - 1, col: 2 * grid.cols - 1 };
  return parse(text, { start: { row: 1, col: 1 }, goal });
}

/** Rows of 0 for floor and 1 for wall. */
export function toMatrix({ grid }: Pick<Maze, 'grid'>): number[][] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.cols }, (_, col) => Number(!grid.isOpen({ row, col }))),
  );
}

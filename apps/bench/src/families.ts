import type { Maze } from '@mazeworks/core';
import { backtracker, generate, generators, type MazeGenerator } from '@mazeworks/generators';

/** The kinds of maze to time: every generator, and a backtracker maze with no dead end left. */
const FAMILIES: Readonly<Record<string, { generator: MazeGenerator; braid?: number }>> = {
  ...Object.fromEntries(
    Object.entries(generators).map(([name, generator]) => [name, { generator }]),
  ),
  braided: { generator: backtracker, braid: 1 },
};

export const FAMILY_NAMES = Object.keys(FAMILIES);

export const YARDSTICK_FAMILIES = ['backtracker', 'kruskal', 'braided', 'obstacles'];

export function generateFamily(name: string, side: number, seed: number): Maze {
  const { generator, braid } = FAMILIES[name];
  return generate(generator, { rows: side, cols: side, seed, braid });
}

import { backtracker, generators, type MazeGenerator } from '@mazeworks/generators';

/** The kinds of maze to time: every generator, and a backtracker maze with no dead end left. */
export const FAMILIES: Readonly<Record<string, { generator: MazeGenerator; braid?: number }>> = {
  ...Object.fromEntries(
    Object.entries(generators).map(([name, generator]) => [name, { generator }]),
  ),
  braided: { generator: backtracker, braid: 1 },
};

export const DEFAULT_FAMILIES = ['backtracker', 'kruskal', 'braided', 'obstacles'];

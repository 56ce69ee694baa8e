import { solve } from '@mazeworks/core';
import { backtracker, generate, type MazeGenerator, sidewinder } from '@mazeworks/generators';
import { walk } from '../contender.js';
import { square } from '../mazes.js';
import { median, timed } from '../measure.js';
import { figure, printTable, times } from '../print.js';

/** It takes minutes and 4 GB, so it runs only when named. */
export function billion(): void {
  const rows = [sidewinder, backtracker].map((generator) => {
    const [small, huge] = [searchesOf(generator, 2048, 15), searchesOf(generator, 32768, 4)];
    const [before, after] = [small, huge].map((searches) =>
      median(searches.slice(1).map(({ ns }) => ns)),
    );
    const [{ moves, ns }] = huge;
    return [
      generator.name,
      String(moves),
      ...[before, after].map(figure),
      times(after / before),
      figure(ns),
    ];
  });
  const head = ['maze', 'moves', '2048²', '32768²', 'growth', 'first search of 32768²'];
  printTable('A billion cells: ns a visited cell for auto', head, rows);
}

function searchesOf(
  generator: MazeGenerator,
  side: number,
  count: number,
): { ns: number; moves: number }[] {
  const maze = generate(generator, square(side));
  return Array.from({ length: count }, () => {
    const { ms, value } = timed(() => solve(maze.grid, { start: maze.starts, goal: maze.goals }));
    return { ns: (1e6 * ms) / value.visited, moves: walk(maze, value.path ?? [], 'auto') };
  });
}

import { solve } from '@mazeworks/core';
import { backtracker, generate, sidewinder } from '@mazeworks/generators';
import { walk } from '../contender.js';
import { square } from '../mazes.js';
import { median, timed } from '../measure.js';
import { figure, printTable, times } from '../print.js';

/** It takes minutes and 4 GB, so it runs only when named. */
export function billion(): void {
  const rows = [sidewinder, backtracker].map((generator) => {
    const [small, huge] = [2048, 32768].map((side) => {
      const maze = generate(generator, square(side));
      const searches = Array.from({ length: side === 2048 ? 15 : 1 }, () => {
        const { ms, value } = timed(() =>
          solve(maze.grid, { start: maze.starts, goal: maze.goals }),
        );
        return { ms, ns: (1e6 * ms) / value.visited, moves: walk(maze, value.path ?? [], 'auto') };
      });
      return { ...searches[0], ns: median(searches.map(({ ns }) => ns)) };
    });
    return [
      generator.name,
      String(huge.moves),
      figure(huge.ms / 1000),
      ...[small.ns, huge.ns].map(figure),
      times(huge.ns / small.ns),
    ];
  });
  const head = ['maze', 'moves', 'seconds', 'ns a cell at 2048²', 'at 32768²', 'growth'];
  printTable('A billion cells: auto on one thread', head, rows);
}

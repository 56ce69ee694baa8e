import { bfs, type Maze, search, solve } from '@mazeworks/core';
import { FAMILIES } from '../mazes.js';
import { bytesHeldBy, sideBySide, timed } from '../measure.js';
import { figure, printTable, times } from '../print.js';

export function scaling(): void {
  const rows = Object.entries(FAMILIES).map(([name, make]) => {
    const mazes = [make(1024), make(8192)];
    const [small, large] = sideBySide(
      mazes.map((maze) => () => nsPerVisitedCell(maze)),
      7,
    );
    return [
      name,
      figure(small),
      figure(large),
      times(large / small),
      figure(bytesPerCell(mazes[1])),
    ];
  });
  const head = ['maze', '1024²', '8192²', 'growth', 'bytes a cell at 8192²'];
  printTable('Scaling of bfs: ns a visited cell', head, rows);
}

function nsPerVisitedCell({ grid, starts, goals }: Maze): number {
  const { ms, value } = timed(() => solve(grid, { start: starts, goal: goals, solver: bfs }));
  if (value.status !== 'found') throw new Error('bfs found no path through a solvable maze');
  return (ms * 1e6) / value.visited;
}

function bytesPerCell({ grid, starts, goals }: Maze): number {
  return (
    bytesHeldBy(() => search(grid, { start: starts, goal: goals, solver: bfs })) /
    (grid.rows * grid.cols)
  );
}

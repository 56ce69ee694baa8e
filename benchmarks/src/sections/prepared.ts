import { type Cell, type Grid, prepare } from '@mazeworks/core';
import { connectedPairs } from '../maps.js';
import { asTiles, FAMILIES } from '../mazes.js';
import { sideBySide, timed } from '../measure.js';
import { figure, printTable, times } from '../print.js';
import { l1Planner } from '../rivals/l1.js';
import { movingAiScenarios } from '../scenarios.js';

const QUERIES = 300;

export function prepared(): void {
  const mazes = (['kruskal', 'braided'] as const).flatMap((family) =>
    [256, 512].map((side) => {
      const { grid } = asTiles(FAMILIES[family](side));
      return { name: `${family} ${grid.rows}²`, grid, problems: connectedPairs(grid, QUERIES) };
    }),
  );
  const rows = [...mazes, ...movingAiScenarios(QUERIES)].map(({ name, grid, problems }) => [
    name,
    ...duel(grid, problems),
  ]);
  const title = `Prepared queries: ours / l1-path-finder, over ${QUERIES} pairs`;
  printTable(title, ['maze', 'ms to prepare', 'µs a distance'], rows);
}

function duel(grid: Grid, problems: readonly { start: Cell; goal: Cell }[]): string[] {
  const ours = timed(() => prepare(grid));
  const theirs = l1Planner(grid);
  const asks = [
    (start: Cell, goal: Cell) => ours.value.distance(start, goal),
    (start: Cell, goal: Cell) => theirs.value.search(start.row, start.col, goal.row, goal.col),
  ];
  let agreed: string | undefined;
  const trials = asks.map((ask) => () => {
    const { ms, value } = timed(() => problems.map(({ start, goal }) => ask(start, goal)));
    if (value.join() !== (agreed ??= value.join())) throw new Error('the distances differ');
    return (1000 * ms) / problems.length;
  });
  return [[ours.ms, theirs.ms], sideBySide(trials, 7)].map(
    ([a, b]) => `${figure(a)} / ${figure(b)} (${times(b / a)})`,
  );
}

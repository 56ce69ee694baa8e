import { type Cell, type Grid, jps } from '@mazeworks/core';
import { race } from '../contender.js';
import { connectedPairs, gameMap, roomMap } from '../maps.js';
import { printDuels } from '../print.js';
import { mazeworks } from '../rivals/mazeworks.js';
import { pathfindingJps } from '../rivals/pathfinding.js';
import { movingAiScenarios } from '../scenarios.js';

const QUERIES = 30;

export function jumpPoints(): void {
  const generated = Object.entries({ rooms: roomMap(512), game: gameMap(512) }).map(
    ([name, grid]) => ({ name, grid, problems: connectedPairs(grid, QUERIES) }),
  );
  const workloads = [...generated, ...movingAiScenarios(QUERIES)];
  const names = workloads.map(({ name }) => name);
  const title = `Jump point search with diagonals: mean ms of ${QUERIES} queries, ours / PathFinding.js`;
  printDuels(title, names, [{ name: 'jps', times: workloads.map(meanTimes) }]);
}

function meanTimes({
  grid,
  problems,
}: {
  grid: Grid;
  problems: { start: Cell; goal: Cell }[];
}): number[] {
  const contenders = [mazeworks(jps), pathfindingJps];
  const races = problems.map(({ start, goal }) =>
    race({ grid, starts: [start], goals: [goal], diagonal: true }, contenders, 3),
  );
  return contenders.map(
    (_, index) =>
      races.reduce((sum, standings) => sum + standings[index].searchMs, 0) / races.length,
  );
}

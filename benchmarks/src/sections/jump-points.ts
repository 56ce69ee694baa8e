import { basename } from 'node:path';
import { type Cell, type Grid, jps } from '@mazeworks/core';
import { race } from '../contender.js';
import { connectedPairs, gameMap, roomMap } from '../maps.js';
import { printDuels } from '../print.js';
import { mazeworks } from '../rivals/mazeworks.js';
import { pathfindingJps } from '../rivals/pathfinding.js';
import { sampleScenario } from '../scenarios.js';

const QUERIES = 30;

/** Generated maps, or with MOVING_AI set to `.scen` files parted by commas, those and their maps. */
export function jumpPoints(): void {
  const scenarios = process.env.MOVING_AI?.split(',');
  const names = scenarios?.map((file) => basename(file).split('.')[0]) ?? ['rooms', 'game'];
  const workloads =
    scenarios?.map((file) => sampleScenario(file, QUERIES)) ??
    [roomMap(512), gameMap(512)].map((grid) => ({ grid, problems: connectedPairs(grid, QUERIES) }));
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

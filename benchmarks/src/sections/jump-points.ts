import { type Grid, jps } from '@mazeworks/core';
import { race } from '../contender.js';
import { connectedPairs, gameMap, roomMap } from '../maps.js';
import { printDuels } from '../print.js';
import { mazeworks } from '../rivals/mazeworks.js';
import { pathfindingJps } from '../rivals/pathfinding.js';

const QUERIES = 30;

export function jumpPoints(): void {
  const times = [roomMap(512), gameMap(512)].map(meanTimes);
  const title = `Jump point search: 512² tiles with diagonals, mean ms of ${QUERIES} random queries, ours / PathFinding.js`;
  printDuels(title, ['rooms', 'game'], [{ name: 'jps', times }]);
}

function meanTimes(grid: Grid): number[] {
  const contenders = [mazeworks(jps), pathfindingJps];
  const races = connectedPairs(grid, QUERIES).map(({ start, goal }) =>
    race({ grid, starts: [start], goals: [goal], diagonal: true }, contenders, 3),
  );
  return contenders.map(
    (_, index) => races.reduce((sum, standings) => sum + standings[index].searchMs, 0) / QUERIES,
  );
}

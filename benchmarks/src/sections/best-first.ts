import { astar, dijkstra } from '@mazeworks/core';
import { race } from '../contender.js';
import { asTiles, FAMILIES } from '../mazes.js';
import { printDuels } from '../print.js';
import { mazeworks } from '../rivals/mazeworks.js';
import { pathfindingAstar, pathfindingDijkstra } from '../rivals/pathfinding.js';

export function bestFirst(): void {
  const names = ['backtracker', 'kruskal', 'braided'] as const;
  const mazes = names.map((name) => asTiles(FAMILIES[name](512)));
  const duels = [
    [mazeworks(astar), pathfindingAstar],
    [mazeworks(dijkstra), pathfindingDijkstra],
  ].map((pair) => ({
    name: pair[0].name,
    times: mazes.map((maze) => race(maze, pair, 7).map(({ searchMs }) => searchMs)),
  }));
  printDuels('Best-first search: 1025² tiles, ms a search, ours / PathFinding.js', names, duels);
}

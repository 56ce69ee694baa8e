import { auto, bfs } from '@mazeworks/core';
import { saveChart } from '../chart.js';
import { race } from '../contender.js';
import { asTiles, FAMILIES } from '../mazes.js';
import { geometricMean } from '../measure.js';
import { figure, printTable, times } from '../print.js';
import { easystar } from '../rivals/easystar.js';
import { l1PathFinder } from '../rivals/l1.js';
import { mazeworks } from '../rivals/mazeworks.js';
import { pathfindingBfs } from '../rivals/pathfinding.js';

export function againstJavaScript(): void {
  const contenders = [mazeworks(auto), mazeworks(bfs), pathfindingBfs, easystar, l1PathFinder];
  const names = ['backtracker', 'kruskal', 'braided'] as const;
  const races = names.map((name) => race(asTiles(FAMILIES[name](512)), contenders, 7));
  const results = contenders.map(({ name }, index) => ({
    name,
    ms: races.map((standings) => standings[index].searchMs),
  }));
  const rows = results.map(({ name, ms }, index) => [
    name,
    ...ms.map(figure),
    times(geometricMean(ms) / geometricMean(results[0].ms)),
    figure(geometricMean(races.map((standings) => standings[index].setupMs))),
  ]);
  const head = ['solver', ...names, 'overall', 'setup'];
  printTable('Against JavaScript: 1025² tiles, ms a search', head, rows);
  saveChart('against-javascript.svg', 'Corner to corner through 1025² tiles', names, results);
}

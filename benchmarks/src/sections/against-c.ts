import { bfs } from '@mazeworks/core';
import { race } from '../contender.js';
import { FAMILIES } from '../mazes.js';
import { geometricMean } from '../measure.js';
import { figure, printTable, times } from '../print.js';
import { cBaseline } from '../rivals/c-baseline.js';
import { mazeworks } from '../rivals/mazeworks.js';

export function againstC(): void {
  const baseline = cBaseline();
  if (!baseline) {
    console.log('\nAgainst C: skipped, since there is no C compiler (cc).');
    return;
  }
  const ours = [bfs];
  const contenders = [baseline, ...ours.map((solver) => mazeworks(solver))];
  const races = Object.values(FAMILIES).map((make) => race(make(2048), contenders, 15));
  const rows = contenders.map(({ name }, index) => {
    const speeds = races.map((standings) => standings[0].searchMs / standings[index].searchMs);
    const cells = races.map(
      (standings, family) => `${figure(standings[index].searchMs)} (${times(speeds[family])})`,
    );
    return [name, ...cells, times(geometricMean(speeds))];
  });
  const head = ['solver', ...Object.keys(FAMILIES), 'overall'];
  printTable('Against C: 2048² cells, ms a search (speed over C)', head, rows);
}

import { auto, bfs } from '@mazeworks/core';
import { saveChart } from '../chart.js';
import { race } from '../contender.js';
import { FAMILIES } from '../mazes.js';
import { geometricMean } from '../measure.js';
import { figure, printTable, times } from '../print.js';
import { cBaseline } from '../rivals/c-baseline.js';
import { mazeworks } from '../rivals/mazeworks.js';

export function againstC(side: number, rounds: number): void {
  const baseline = cBaseline();
  if (!baseline) {
    console.log('\nAgainst C: skipped, since there is no C compiler (cc).');
    return;
  }
  const contenders = [mazeworks(auto), mazeworks(bfs), baseline];
  const races = Object.values(FAMILIES).map((make) => race(make(side), contenders, rounds));
  const results = contenders.map(({ name }, index) => ({
    name,
    ms: races.map((standings) => standings[index].searchMs),
  }));
  const rows = results.map(({ name, ms }) => {
    const speeds = ms.map((own, family) => results[2].ms[family] / own);
    return [
      name,
      ...ms.map((own, family) => `${figure(own)} (${times(speeds[family])})`),
      times(geometricMean(speeds)),
    ];
  });
  const families = Object.keys(FAMILIES);
  printTable(
    `Against C: ${side}² cells, ms a search (speed over C)`,
    ['solver', ...families, 'overall'],
    rows,
  );
  saveChart(`against-c-${side}.svg`, `Corner to corner through ${side}² cells`, families, results);
}

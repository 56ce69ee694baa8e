import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

/** Two agents swap the ends of a corridor with one bay. The third line repeats a start. */
function scenario(bay = '.') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'bay.map'), `type octile\nheight 2\nwidth 3\nmap\n...\n@${bay}@\n`);
  const lines = ['0\t0\t2\t0', '2\t0\t0\t0', '0\t0\t1\t0'].map(
    (it) => `0\tbay.map\t3\t2\t${it}\t2\n`,
  );
  writeFileSync(join(folder, 'bay.scen'), `version 1\n${lines.join('')}`);
  return join(folder, 'bay.scen');
}

test('it plans for the first lines, and writes the text of the plan viewers', () => {
  const question = `agents ${scenario()} --count 2`;
  const { paths, ...plan } = json(`${question} --path`);
  const arrivals = paths.map(({ length }) => length - 1);
  expect(plan).toMatchObject({
    status: 'found',
    sumOfCosts: arrivals[0] + arrivals[1],
    lowerBound: 4,
  });
  const lines = Array.from({ length: Math.max(...arrivals) + 1 }, (_, time) => {
    const places = paths.map((path) => (path[time] ?? path.at(-1)).toReversed());
    return `${time}:${places.map((it) => `(${it}),`).join('')}\n`;
  });
  expect(maze(`${question} --out -`).stdout).toBe(lines.join(''));
});

test('it shows the steps, and saves an SVG that moves each agent', () => {
  const file = scenario();
  const { stdout } = maze(`agents ${file} --count 2 --steps --out ${file}.svg`);
  expect(stdout).toContain('Step 0: 0 of 2 have arrived\na   b \n##  ##\n');
  expect(stdout).toContain(': 2 of 2 have arrived\nb   a \n');
  const motions = [
    ...readFileSync(`${file}.svg`, 'utf8').matchAll(/values="([^;]*);.*;([^;"]*)"/g),
  ];
  expect(motions.map((it) => it.slice(1))).toEqual([
    ['12,12', '60,12'],
    ['60,12', '12,12'],
  ]);
});

test('without a plan the status is 1, and bad agents are refused', () => {
  expect(maze(`agents ${scenario('@')} --count 2`)).toMatchObject({
    status: 1,
    stdout: 'There is no plan for 2 agents.\n',
  });
  expectRefusal(maze(`agents ${scenario()}`), 'agents 0 and 2 have the same start');
  expectRefusal(maze(`agents ${scenario()} --count 9`), 'only 3 agents');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

const ROOM = 'S....\n.....\n..#..\n.....\n....E\n';
const SPLIT = 'S.#.E\n..#..\n';

test.each([
  ['--turn-cost 1000 --heading east', ROOM, 1008],
  ['--turn-cost 1000 --heading west', ROOM, 2008],
  ['--wrap', ROOM, 2],
  ['--wrap-axis vertical', ROOM, 5],
  ['--unit-size 2 --to 3,3', ROOM, 6],
  ['--unit-size 1x3 --to 4,2', ROOM, null],
  ['--unit-size 3x1 --to 2,1', ROOM, 3],
  ['--cost 1=2.5', ROOM, 20],
  ['--cost 1=inf', ROOM, null],
  ['--max-visited 3', ROOM, null],
  ['--tolerance 0.2', ROOM, 8],
  ['--via 0,4 --via 4,0', ROOM, 16],
  ['--via 4,3 --via 0,1 --via-order best', ROOM, 8],
  ['--portal 0,1:1,3:5', SPLIT, 8],
  ['--portal 1,3:0,1', SPLIT, null],
  ['--block 0,1 --block 1,0', ROOM, null],
  ['--arrows', 'S<E\n...\n', 4],
  ['--one-way 0,1:west', 'S.E\n...\n', 4],
])('solve %s', (flags, input, cost) => {
  expect(json(`solve ${flags}`, input).cost).toBe(cost);
});

test('a file keeps a barred weight and the sides of a unit', () => {
  const stored = (flags) => maze(`convert --format json ${flags}`, ROOM).stdout;
  expect(json('solve', stored('--cost 1=inf')).status).toBe('unreachable');
  expect(json('solve --to 2,1', stored('--cost 1=2 --unit-size 3x1')).cost).toBe(6);
  expect(json('solve --to 4,2', stored('--unit-size 1x3')).status).toBe('unreachable');
});

test('--directions spells the path as exercises do', () => {
  const { stdout } = maze('solve --directions', 'S#E\n.#.\n...\n');
  expect(stdout).toContain('DDRRUU\n');
});

test.each([
  ['--portal 0,0:2,2', 'portal exit'],
  ['--unit-size 3', 'does not fit'],
  ['--wrap --solver jps', 'jps cannot honour wrap'],
  ['--heading east', '--turn-cost'],
])('solve %s is refused', (flags, cause) => {
  expectRefusal(maze(`solve ${flags}`, ROOM), cause);
});

test('a trace with a jump replays', () => {
  const trace = join(scratchFolder(), 'trace.jsonl');
  expect(maze(`solve --portal 0,1:0,3 --trace ${trace}`, SPLIT).status).toBe(0);
  expect(maze(`replay ${trace}`)).toMatchObject({ status: 0, stderr: '' });
});

test('a picture does not draw a jump as a walk through the wall', () => {
  const file = join(scratchFolder(), 'jump.svg');
  maze(`solve --portal 0,1:0,3 --cell-size 10 --out ${file}`, SPLIT);
  const lines = [...readFileSync(file, 'utf8').matchAll(/points="(.*?)"/g)].map(
    ([, points]) => points,
  );
  expect(lines).toEqual(expect.arrayContaining(['5,5 15,5', '35,5 45,5']));
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

const ROOM = '.....\nS.#.E\n..#..\n';

test('it prints the length and the points, between the centres of the ends', () => {
  const length = (1 + 2 * Math.hypot(1.5, 0.5)).toFixed(6);
  expect(maze('solve --any-angle', ROOM).stdout).toBe(
    `Path: a length of ${length} through 4 points, as x,y.\n0.5,1.5\n2,1\n3,1\n4.5,1.5\n`,
  );
  expect(json('solve --any-angle --from-xy 0.5,3 --to-xy 4.5,3 --to-xy 5,0', ROOM)).toMatchObject({
    length: expect.closeTo(2.5 + Math.hypot(3, 1), 9),
  });
});

test('a body that does not fit through has no path', () => {
  const { status, stdout } = maze('solve --radius 0.6 --from-xy 1,1 --to-xy 4,1', ROOM);
  expect([status, stdout]).toEqual([1, 'There is no path.\n']);
});

test('on a ROS map the radius and the points are in metres, and a picture shows them', () => {
  const folder = scratchFolder();
  const pixels = Buffer.alloc(20 * 10, 254).map((it, at) => (at % 20 === 10 && at >= 80 ? 0 : it));
  writeFileSync(join(folder, 'map.pgm'), Buffer.concat([Buffer.from('P5 20 10 255\n'), pixels]));
  writeFileSync(
    join(folder, 'map.yaml'),
    `image: map.pgm\nresolution: 0.1\norigin: [1, 2, ${Math.PI / 2}]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n`,
  );
  // The map is turned a quarter, and its door is 0.4 m wide.
  const question = `solve ${folder}/map.yaml --from-xy 0.2,2.3 --to-xy 0.2,3.75`;
  expect(json(`${question} --radius 0.19 --out ${folder}/path.svg`)).toMatchObject({
    metres: expect.closeTo(1.45, 9),
    pathXY: [
      [0.2, 2.3],
      [0.2, 3.75],
    ],
  });
  expect(readFileSync(join(folder, 'path.svg'), 'utf8')).toMatch(
    /stroke-width="91.2".* points="72,48 420,48"/,
  );
  expectRefusal(maze(`${question} --radius 0.21`), 'nearer to one than 0.21: --nearest');
  expect(json(`${question} --radius 0.21 --nearest`).status).toBe('partial');
});

test.each([
  ['--any-angle --solver bfs', '--solver'],
  ['--radius 0.2 --wrap', 'cannot keep to wrap'],
  ['--any-angle --format tiles', 'only a picture'],
])('%s is refused', (flags, cause) => {
  expectRefusal(maze(`solve ${flags}`, ROOM), cause);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, maze, scratchFolder } from './support.js';

function yard() {
  const folder = scratchFolder();
  const put = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const map = put('yard.map', 'type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n');
  return { put, map, index: join(folder, 'yard.index') };
}

test('query answers a file of pairs, and gives the same from the index that it saved', () => {
  const { map, index } = yard();
  const pairs = '# start, goal\r\n0,0 2,2\r\n\r\n(0, 0) (0, 4)\r\n';
  const first = maze(`query ${map} --pairs - --save-index ${index}`, pairs);
  expect(first).toMatchObject({ status: 0, stdout: '0,0\t2,2\t4\n0,0\t0,4\tnone\n' });
  const again = maze(`query ${map} --pairs - --load-index ${index} --json --path`, pairs);
  const [found, none] = again.stdout.trim().split('\n').map(JSON.parse);
  expect([found.cost, found.path.length, none.cost, none.path]).toEqual([4, 5, null, null]);
  expectRefusal(
    maze(`query ${map} --pairs - --load-index ${index} --diagonal`, pairs),
    'straight moves',
  );
  expectRefusal(
    maze(`query walls-5x5.txt --input-format walls --pairs - --load-index ${index}`, '0,0 1,1'),
    'another grid',
  );
});

test('query answers a whole scenario, with its diagonals', () => {
  const { put } = yard();
  put('open.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n');
  const scenario = put('open.scen', 'version 1\n0\topen.map\t3\t2\t0\t0\t2\t1\t2.41421356\n');
  expect(JSON.parse(maze(`query ${scenario} --json`).stdout).cost).toBeCloseTo(1 + Math.SQRT2, 12);
  expect(maze(`query ${scenario} --no-diagonal`).stdout).toBe('0,0\t1,2\t3\n');
});

test('query names a bad line, and overwrites no input', () => {
  const { map } = yard();
  const before = readFileSync(map, 'utf8');
  expectRefusal(maze(`query ${map} --pairs -`, '0,0 2,2\n0,0 2'), 'line 2');
  expectRefusal(maze(`query ${map} --pairs -`, '0,0 1,1'), '1,1 is a wall');
  expectRefusal(maze(`query ${map} --save-index ${map}`), 'overwrite');
  expect(readFileSync(map, 'utf8')).toBe(before);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { generators } from '@mazeworks/generators';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, MAZE, scratchFolder } from './support.js';

test.each(Object.keys(generators))('solve reads what %s makes', (name) => {
  const { stdout } = maze(`generate --algorithm ${name} --rows 6 --cols 9 --seed 2`);
  expect(json('solve', stdout)).toMatchObject({
    status: 'found',
    rows: 6,
    cols: 9,
    goal: { row: 5, col: 8 },
  });
});

test('without --seed, the seed on stderr makes the same maze again', () => {
  const first = maze('generate');
  expect(maze(`generate --seed ${/seed (\d+)/.exec(first.stderr)[1]}`).stdout).toBe(first.stdout);
});

test.each(['0', '-3', '2.5', '2000000000', 'ten'])('a size of %s is refused', (size) => {
  expectRefusal(maze(`generate --rows ${size}`), size);
  expectRefusal(maze(`--gen bin --cols ${size}`), size);
});

test('--out replaces a file, and a refusal leaves it whole', () => {
  const file = `${scratchFolder()}/maze.txt`;
  writeFileSync(file, 'old');
  expectRefusal(maze(`generate --rows 0 --out ${file}`), 'rows');
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(maze(`generate --seed 1 --out ${file}`).stdout).toBe('');
  expect(readFileSync(file, 'utf8')).toBe(maze('generate --seed 1').stdout);
  expectRefusal(maze(`generate --seed 1 --out ${file}/below`), 'cannot write');
});

test('Ctrl-C during a write leaves the old file and no litter', async () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/maze.txt`, 'old');
  const args = 'generate --algorithm binary-tree --rows 5000 --cols 5000 --out maze.txt'.split(' ');
  const child = spawn(process.execPath, [MAZE, ...args], { cwd: folder });
  while (readdirSync(folder).length < 2) await setTimeout(2);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect([readdirSync(folder), readFileSync(`${folder}/maze.txt`, 'utf8')]).toEqual([
    ['maze.txt'],
    'old',
  ]);
});

test('a closed pipe ends the program quietly', () => {
  const command = `"${process.execPath}" "${MAZE}" generate --rows 500 --cols 500 --seed 1 | head -c 5`;
  expect(spawnSync('sh', ['-c', command], { encoding: 'utf8' })).toMatchObject({
    stdout: '+---+',
    stderr: '',
  });
});

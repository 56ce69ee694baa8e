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
    goal: name === 'micromouse' ? { col: 4 } : { row: 5, col: 8 },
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

test('a streamed maze is the one that stepping ends in', () => {
  const args = 'generate --algorithm eller --rows 3 --cols 4 --seed 3';
  const frames = maze(`${args} --steps`).stdout;
  expect(frames.match(/^Step \d+: carve/gm)).toHaveLength(12);
  expect(frames.endsWith(maze(args).stdout)).toBe(true);
});

test('a maze in a text mask is read back with its shape and its openings', () => {
  const { stdout } = maze('generate --mask - --seed 1 --exits 2', '  ###\n#######\n  ###\n');
  expect(json('analyze --exits', stdout)).toMatchObject({
    rows: 3,
    cols: 7,
    openCells: 13,
    perfect: true,
    exits: { length: 2 },
  });
  expectRefusal(
    maze('generate --mask - --algorithm division', '..\n'),
    'division cannot follow a mask',
  );
  expectRefusal(maze('generate --mask - --invert-mask', 'X.X\n'), '2 pieces');
  expectRefusal(maze('generate --rows 2 --cols 2 --exits 4'), 'room for 4');
});

test('weights come out in a format that holds them', () => {
  const { moves, cost } = json('solve', maze('generate --seed 1 --max-weight 9').stdout);
  expect(cost).toBeGreaterThan(moves);
  expect(maze('generate --seed 1 --max-weight 9 --format walls').stderr).toContain(
    'cannot hold the weights',
  );
});

test('--count writes JSON Lines that solve reads, or says why it cannot', () => {
  const { stdout } = maze('generate --count 3 --seed 1 --min-moves 40');
  const batch = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(batch).toMatchObject(
    Array(3).fill({ algorithm: 'backtracker', starts: [{ row: 0, col: 0 }] }),
  );
  expect(json('solve --index 2', stdout).moves).toBe(batch[2].moves);
  expectRefusal(maze('solve --steps', stdout), '--index');
  expect(maze('generate --rows 2 --cols 2 --count 5 --seed 1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only 4 of 5'),
  });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIXTURES, maze } from './support.js';

test('--solve prints what the older program printed, byte for byte', () => {
  const expected = readFileSync(`${FIXTURES}walls-5x5.solved.txt`, 'utf8');
  expect(maze('--solve walls-5x5.txt')).toMatchObject({ status: 0, stdout: expected, stderr: '' });
});

test.each([
  ['bin', 5, 7],
  ['rec', 6, 4],
  ['bin', 1, 1],
  ['rec', 1, 6],
  ['bin', 6, 1],
  ['rec', 2, 2],
])('--solve solves --gen %s at %i by %i', (kind, rows, cols) => {
  const { stdout } = maze(`--gen ${kind} --rows ${rows} --cols ${cols} --seed 4`);
  expect(stdout).toMatch(new RegExp(`^${rows} rows ${cols} cols\n[-+| \n]+$`));
  const solved = maze('--solve -', stdout);
  expect(solved.status).toBe(0);
  expect(solved.stdout.replaceAll('*', ' ')).toBe(stdout);
  expect(solved.stdout.match(/\*/g).length).toBeGreaterThanOrEqual(rows + cols - 1);
});

test('--help lists the classic flags', () => {
  const { status, stdout } = maze('--help');
  expect(status).toBe(0);
  for (const word of ['--solve', '--gen', '--rows', '--cols', 'Examples'])
    expect(stdout).toContain(word);
});

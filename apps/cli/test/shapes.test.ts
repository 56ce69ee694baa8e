import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, FIXTURES, json, maze, scratchFolder } from './support.js';

test.each(['--shape circle --rows 4', '--shape weave --levels 2 --max-weight 5'])(
  '%s survives JSON, PNG and a trace',
  (flags) => {
    const [picture, trace] = ['a.png', 'a.jsonl'].map((name) => join(scratchFolder(), name));
    const stored = maze(`generate ${flags} --seed 1`).stdout;
    maze(`convert --out ${picture}`, stored);
    expect(maze(`convert ${picture}`).stdout).toBe(stored.replace(/"algorithm".*"seed":1,/, ''));
    const { moves } = json('analyze', stored);
    expect(maze(`solve ${picture} --solver dijkstra --trace ${trace}`).stdout).toContain(
      `Path: ${moves} moves`,
    );
    expect(maze(`replay ${trace}`).stdout).toContain(`Path: ${moves} moves`);
  },
);

test('stored mazes of version 2 keep their walls', () => {
  const lines = readFileSync(join(FIXTURES, 'stored/shapes-v2.jsonl'), 'utf8').trim().split('\n');
  const answers = maze('solve stored/shapes-v2.jsonl --json').stdout.trim().split('\n');
  expect(answers.map((answer) => JSON.parse(answer).moves)).toEqual(
    lines.map((line) => JSON.parse(line).moves),
  );
  const { moves } = JSON.parse(lines[0]);
  expect(json('analyze stored/hex-v2.png')).toMatchObject({ moves, perfect: true });
});

test('a stored map of hex tiles is solved, drawn and written again as it was', () => {
  const stored = readFileSync(join(FIXTURES, 'stored/hex-tiles-v2.json'), 'utf8');
  expect(maze('convert stored/hex-tiles-v2.json').stdout).toBe(stored);
  const { stdout } = maze('solve stored/hex-tiles-v2.json');
  expect(stdout.match(/#/g)).toHaveLength(stored.match(/#/g).length);
  expect(json('solve stored/hex-tiles-v2.json').moves).toBe(8);
});

test('what cannot hold or use a shape says so', () => {
  const stored = maze('generate --shape hex --rows 2 --cols 2 --seed 1').stdout;
  for (const command of [
    'convert --format walls',
    'convert --format npy',
    'solve --solver jps',
    'solve --diagonal',
    'solve --directions',
    'solve --crop 0,0,1,1',
  ])
    expectRefusal(maze(command, stored), 'needs square cells');
  expectRefusal(maze('generate --shape circle --algorithm eller'), 'eller');
  const drawing = maze('convert --format svg', stored).stdout;
  expect(json('solve', drawing).moves).toBe(json('solve', stored).moves);
  expectRefusal(maze('solve', drawing.replace('#ffffff', '#eeeeee')), 'a shape or levels');
  for (const [cells, cause] of [
    ['0200', 'neighbour lacks'],
    ['0800', 'no cell'],
    ['0g00', 'hexadecimal'],
  ])
    expectRefusal(
      maze('solve', JSON.stringify({ ...JSON.parse(stored), cells: [cells, '0000'] })),
      cause,
    );
});

test('the extension of a binary format that is not written is an error, and the file stays', () => {
  for (const name of ['a.zip', 'a.H5', 'a.pgm', 'a.gif']) {
    const file = join(scratchFolder(), name);
    writeFileSync(file, 'mine');
    expectRefusal(maze(`generate --seed 1 --out ${file}`), 'cannot be written');
    expect(readFileSync(file, 'utf8')).toBe('mine');
  }
});

import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

const recordsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const PYTHON = ['python3', '/usr/bin/python3'].find(
  (python) => spawnSync(python, ['-c', 'import numpy']).status === 0,
);

test('every line of a batch is solved, to the solution that it carries', () => {
  const batch = maze('generate --count 30 --rows 5 --cols 6 --seed 1 --solution');
  const paths = recordsOf(maze('solve --json --path', batch.stdout)).map(({ path }) => path);
  expect(paths).toEqual(recordsOf(batch).map(({ solution }) => solution));
});

test('a line without a path gives status 1, and a bad line is named after the answers before it', () => {
  const [first] = recordsOf(maze('generate --count 1 --rows 1 --cols 2 --seed 1'));
  const lines = [first, { ...first, cells: ['00'] }]
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');
  expect(maze('solve', lines).status).toBe(1);
  const { status, stdout, stderr } = maze('solve', `${lines}\n{"format":\n`);
  expect([status, stdout.match(/^(Path|There is no path)/gm)]).toEqual([
    2,
    ['Path', 'There is no path'],
  ]);
  expect(stderr).toContain('line 4');
});

test('splits share no maze, though they come from the same few', () => {
  const walls = (split, seed) =>
    recordsOf(
      maze(
        `generate --algorithm wilson --rows 3 --cols 3 --count 12 --split ${split} --seed ${seed}`,
      ),
    ).map(({ cells }) => String(cells));
  expect(new Set([...walls('train', 1), ...walls('validation', 2), ...walls('test', 1)]).size).toBe(
    36,
  );
});

test('a batch is bounded and sorted by the difficulty that analyze reports', () => {
  const records = recordsOf(
    maze('generate --count 12 --seed 1 --min-difficulty 5 --max-difficulty 7 --sort difficulty'),
  );
  const ratings = records.map(({ difficulty }) => difficulty);
  expect([5, ...ratings, 7]).toEqual([5, ...ratings, 7].sort((a, b) => a - b));
  expect(json('analyze', JSON.stringify(records[4])).difficulty).toBe(ratings[4]);
  expectRefusal(maze('generate --min-difficulty 5'), '--min-difficulty');
});

test('tokens are those of maze-dataset, and open again', () => {
  const tokens = maze('generate --rows 1 --cols 3 --seed 1 --solution --format tokens').stdout;
  expect(tokens).toBe(
    '<ADJLIST_START> (0,0) <--> (0,1) ; (0,1) <--> (0,2) ; <ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> ' +
      '<TARGET_START> (0,2) <TARGET_END> <PATH_START> (0,0) (0,1) (0,2) <PATH_END>\n',
  );
  const batch = maze('generate --count 3 --seed 1 --format tokens').stdout;
  expect(json('analyze --index 2', batch)).toEqual(
    json('analyze', maze('generate --seed 3').stdout),
  );
  expectRefusal(maze('solve', tokens.replace('(0,1) ;', '(5,5) ;')), 'do not share a wall');
});

test.skipIf(!PYTHON)(
  'NumPy reads the arrays, and each solution is a way over floor from start to goal',
  () => {
    const folder = scratchFolder();
    const flags = 'generate --rows 3 --cols 4 --seed 1 --farthest';
    for (const out of [
      `--count 9 --out ${folder}/a.npz`,
      `--count 9 --out ${folder}/a.npy`,
      `--out ${folder}/one.npy`,
    ])
      expect(maze(`${flags} ${out}`).status).toBe(0);
    const script = `
import json, numpy
data = numpy.load('a.npz')
assert (numpy.load('a.npy') == data['mazes']).all() and (numpy.load('one.npy') == data['mazes'][0]).all()
print(json.dumps({name: data[name].tolist() for name in data.files}))`;
    const { mazes, starts, goals, solutions } = JSON.parse(
      execFileSync(PYTHON, ['-c', script], { cwd: folder }),
    );
    recordsOf(maze(`${flags} --count 9 --solution`)).forEach(({ solution }, at) => {
      const tiles = solution
        .flatMap(([row, col], step) => {
          const [lastRow, lastCol] = solution[Math.max(0, step - 1)];
          return [
            [row + lastRow + 1, col + lastCol + 1],
            [2 * row + 1, 2 * col + 1],
          ];
        })
        .slice(1);
      expect([starts[at], goals[at], mazes[at].length, mazes[at][0].length]).toEqual([
        tiles[0],
        tiles.at(-1),
        7,
        9,
      ]);
      for (const [row, col] of tiles)
        expect([mazes[at][row][col], solutions[at][row][col]]).toEqual([0, 1]);
      expect(solutions[at].flat().filter(Boolean)).toHaveLength(tiles.length);
      // Twelve cells and the eleven passages between them.
      expect(mazes[at].flat().filter((tile) => tile === 0)).toHaveLength(23);
    });
  },
);

test('an .npz holds weights, every end and the distance to the goal, and reads back', () => {
  const file = join(scratchFolder(), 'a.npz');
  const batch =
    'generate --count 3 --rows 4 --cols 5 --seed 1 --exits 3 --braid 1 --max-weight 300';
  maze(`${batch} --out ${file}`);
  const answers = recordsOf(maze('solve --json', maze(batch).stdout));
  const script = `import numpy, sys
d = numpy.load(sys.argv[1])
print([[int(d['distances'][i][tuple(d['starts'][i])]), int(d['weights'][i][d['solutions'][i] > 0].sum() - d['weights'][i][tuple(d['starts'][i])]), int((d['ends'][i] & 2 > 0).sum())] for i in range(3)])`;
  if (PYTHON) {
    const { stdout } = spawnSync(PYTHON, ['-c', script, file], { encoding: 'utf8' });
    expect(JSON.parse(stdout)).toEqual(answers.map(({ cost }) => [cost, cost, 3]));
  }
  const { stdout } = maze(`solve ${file} --index 2 --json`);
  expect(JSON.parse(stdout)).toMatchObject({ format: 'npz', rows: 9, cost: answers[2].cost });
});

test('arrays refuse what they cannot hold', () => {
  const out = `--seed 1 --out ${join(scratchFolder(), 'a.npz')}`;
  expectRefusal(maze(`generate --count 3 --ramp 20 ${out}`), 'one size');
  expectRefusal(maze(`generate --count 3 --max-weight 3 ${out.replace('npz', 'npy')}`), 'weights');
  expectRefusal(maze(`generate --count 9000000 ${out}`), '4 GB');
});

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { solve } from '@mazeworks/core';
import { generate, kruskal } from '@mazeworks/generators';
import { expect, test } from 'vitest';
import { referenceCost } from '../../../packages/core/test/support/reference.js';
import { at, tileWorld, worldOf } from '../../../packages/core/test/support/worlds.js';
import { findFault } from '../dist/worker/reference.js';

const PROGRAM = fileURLToPath(new URL('../bin/maze-bench.js', import.meta.url));
const bench = (args) =>
  spawnSync(process.execPath, [PROGRAM, ...args.split(' ')], { encoding: 'utf8' });

test('run --json reports the right length with its timing', () => {
  const { schemaVersion, machine, results } = JSON.parse(
    bench('run --solvers bfs --generators kruskal --sizes 48 --seed 5 --json').stdout,
  );
  const { grid, starts, goals } = generate(kruskal, { rows: 48, cols: 48, seed: 5 });
  const moves = referenceCost(worldOf(grid), starts, goals);
  expect([schemaVersion, machine.node]).toEqual([1, process.versions.node]);
  expect(results).toMatchObject([
    { solver: 'bfs', generator: 'kruskal', rows: 48, cols: 48, seed: 5, status: 'found', moves },
  ]);
  expect(results[0].medianMs).toBeGreaterThan(0);
});

test.each(['--sizes 0', '--sizes 2.5', '--sizes 40000', '--solvers magic'])(
  'run %s is exit 2',
  (flags) => {
    expect(bench(`run ${flags}`)).toMatchObject({ status: 2, stdout: '' });
  },
);

test('the check catches a path through a wall and one that is too long', () => {
  const maze = { grid: tileWorld('.#./...').grid, starts: [at(0, 0)], goals: [at(0, 2)] };
  const query = { start: maze.starts, goal: maze.goals };
  const expected = { moves: 4, shortest: true };
  expect(findFault(maze, solve(maze.grid, query), expected)).toBeUndefined();
  expect(findFault(maze, solve(tileWorld('.../...').grid, query), expected)).toMatch(/wall/);
  expect(findFault(maze, solve(maze.grid, query), { ...expected, moves: 2 })).toMatch(
    /shortest has 2/,
  );
});

test('results keep every field of version 1', () => {
  const stored = JSON.parse(
    readFileSync(new URL('fixtures/results-v1.json', import.meta.url), 'utf8'),
  );
  const fresh = JSON.parse(
    bench('run --sizes 32 --generators kruskal --solvers bfs,jps --json').stdout,
  );
  const fields = (record) => expect.arrayContaining(Object.keys(record));
  expect([fresh.machine, ...fresh.results].map(Object.keys)).toEqual(
    [stored.machine, ...stored.results].map(fields),
  );
  expect(fresh.results[0].moves).toBe(stored.results[0].moves);
});

import { expect, test } from 'vitest';
import { bench, put, rowsOf } from './support.js';

put('yard.map', 'type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n');
const scenario = (...problems) =>
  put('yard.scen', ['version 1', ...problems.map((it) => it.join('\t')), ''].join('\n'));
// Round the post without cutting its corner, and one plain diagonal.
const ROUND = [1, 'maps/yard.map', 4, 3, 0, 0, 3, 2, (3 + Math.SQRT2).toFixed(8)];
const ACROSS = [0, 'maps/yard.map', 4, 3, 2, 0, 3, 1, Math.SQRT2.toFixed(8)];

test.each(['astar', 'jps'])(
  '%s matches costs worked out by geometry, bucket by bucket',
  (solver) => {
    scenario(ROUND, ACROSS, ACROSS);
    const run = bench(`scenario yard.scen --solver ${solver} --json`);
    expect(run.status).toBe(0);
    expect(JSON.parse(run.stdout)).toMatchObject({
      total: 3,
      optimal: 3,
      buckets: [
        { bucket: 0, total: 2 },
        { bucket: 1, total: 1 },
      ],
    });
  },
);

test('a cost of 0 between different ends says that there is no path', () => {
  put('split.map', 'type octile\nheight 1\nwidth 4\nmap\n..@.\n');
  const to = (x) => [0, 'split.map', 4, 1, 0, 0, x, 0, 0];
  scenario(to(3), to(0), to(1));
  const run = bench('scenario yard.scen --json');
  expect(JSON.parse(run.stdout)).toMatchObject({ total: 3, optimal: 2 });
  expect(run.stderr).toMatch(/problem 2: .*there is no path/);
});

test('a cost that differs, or an end on a wall, fails that problem alone', () => {
  scenario(ROUND, ACROSS.with(8, 1.412), ACROSS.with(4, 1).with(5, 1));
  const run = bench('scenario yard.scen --json');
  expect(JSON.parse(run.stdout)).toMatchObject({ total: 3, optimal: 1 });
  expect([run.status, run.stderr]).toEqual([
    1,
    expect.stringMatching(/problem 1: .*1\.412\n.*problem 2: .*wall/),
  ]);
});

test('a map that is missing is named, and one of another size is scaled', () => {
  scenario(ROUND.with(1, 'absent.map'));
  expect(bench('scenario yard.scen')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('absent.map'),
  });
  expect(bench('scenario yard.scen --map yard.map').status).toBe(0);
  // At twice the size the post is two tiles wide, and the way round it from its left is five moves.
  scenario([0, 'yard.map', 8, 6, 1, 2, 4, 2, 5]);
  expect(bench('scenario yard.scen')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('scaled from 3 by 4'),
  });
});

test('a plug-in takes part, and is scored problem by problem beside a built-in', () => {
  scenario(ROUND, ACROSS);
  put(
    'crow.mjs',
    'export const crow = ({ start, goal }) => Math.hypot(start.row - goal.row, start.col - goal.col);',
  );
  const run = bench('scenario yard.scen --solver jps --plugin crow.mjs --json');
  expect(JSON.parse(run.stdout).contenders).toMatchObject([
    { solver: 'jps', optimal: 2 },
    { solver: 'crow', optimal: 1, mismatches: [{ index: 0 }] },
  ]);
  expect(run.status).toBe(1);
});

test('run takes a scenario as a workload, with its own rules or with others', () => {
  scenario(ROUND, ACROSS);
  const run = (flags) => rowsOf(bench(`run --files yard.scen --rounds 1 --json${flags}`));
  expect(run('')).toMatchObject([{ pairs: 2, cost: expect.closeTo(3 + 2 * Math.SQRT2, 9) }]);
  expect(run(' --no-diagonal')).toMatchObject([{ pairs: 2, cost: 5 + 2 }]);
  scenario(ROUND, ACROSS.with(8, 1.412));
  expect(run('')).toMatchObject([{ failure: 'wrong', error: expect.stringContaining('1.412') }]);
});

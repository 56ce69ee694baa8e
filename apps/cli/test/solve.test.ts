import { expect, test } from 'vitest';
import { expectRefusal, json, maze } from './support.js';

test('it draws the path and gives its length, with assumptions on stderr', () => {
  const { status, stdout, stderr } = maze('solve matrix-4x4.txt --solver bfs --visited');
  expect(status).toBe(0);
  expect(stdout).toContain('S 0 x x\n* * x 0\n0 * 0 1\nx * * E\nPath: 6 moves from 0,0 to 3,3');
  expect(stderr).toMatch(/^maze: read as matrix; 0 is the wall[^\n]+\n$/);
});

test('--json has the documented fields', () => {
  expect(json('solve matrix-4x4.txt --solver bfs --to 1,1 --to 3,3 --path')).toEqual({
    status: 'found',
    moves: 2,
    cost: 2,
    visited: 3,
    solver: 'bfs',
    engine: 'striped-bfs',
    format: 'matrix',
    rows: 4,
    cols: 4,
    start: { row: 0, col: 0 },
    goal: { row: 1, col: 1 },
    path: [
      [0, 0],
      [1, 0],
      [1, 1],
    ],
  });
});

test('no path is exit 1, in words and in JSON', () => {
  const { status, stdout, stderr } = maze('solve stars-sealed.txt');
  expect([status, stdout.includes('There is no path'), stderr.includes('--to')]).toEqual([
    1,
    true,
    true,
  ]);
  expect(json('solve stars-sealed.txt')).toMatchObject({
    status: 'unreachable',
    moves: null,
    cost: null,
    goal: null,
  });
});

test.each([
  ['solve absent.txt', '', 'cannot read absent.txt: no such file'],
  ['solve .', '', 'cannot read .'],
  ['solve', '', 'empty'],
  ['solve', '+---+\n| ? |\n+---+\n', 'line 2, column 3'],
  ['solve', '*    *\n*    *\n******\n', '--from ROW,COL and --to ROW,COL'],
  ['solve stars-loop.txt --from 0,0', '', 'the start 0,0 is on a wall'],
  ['solve matrix-4x4.txt --from 0,1 --wall 0', '', 'the start 0,1 is on a wall'],
  ['solve matrix-4x4.txt --from 0,1', '', 'an end is on a wall'],
  ['solve matrix-4x4.txt --from 9,9', '', 'the start 9,9 is off the grid'],
  ['solve walls-5x5.txt --to -1,0', '', 'the goal -1,0 is off the grid'],
  ['solve walls-5x5.txt --from one', '', 'ROW,COL'],
  ['solve walls-5x5.txt --solver magic', '', 'bfs'],
  ['solve walls-5x5.txt walls-gaps.txt', '', 'too many arguments'],
  ['slove', '', 'solve, generate'],
  ['--solve absent.txt', '', 'cannot read'],
])('%s is refused in one message', (args, input, cause) => {
  expectRefusal(maze(args, input), cause);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { solvers } from '@mazeworks/core';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

const ROOM = 'S..\n...\n..E\n';

test.each(Object.keys(solvers))('--solver %s solves a perfect maze', (name) => {
  expect(json(`solve --solver ${name}`, '#S###\n#...#\n#.#.#\n###E#\n')).toMatchObject({
    solver: name,
    moves: 5,
  });
});

test('diagonals follow the corner rule, and digits are costs', () => {
  expect(json('solve --diagonal', 'S.#.\n....\n...E\n').cost).toBeCloseTo(1 + 2 * Math.SQRT2, 12);
  expect(json('solve --diagonal', 'S#E\n#.#\n').status).toBe('unreachable');
  expect(json('solve --corners squeeze', 'S#E\n#.#\n').moves).toBe(2);
  expect(maze('solve', 'S9E\n.2.\n').stdout).toContain('4 moves at a cost of 5');
  expectRefusal(maze('solve --solver bfs', 'S9E\n.2.\n'), 'ignores weights');
});

test('--to border finds another opening than the one the start stands in', () => {
  expect(json('solve --from 1,0 --to border', '###\n...\n###\n')).toMatchObject({
    moves: 2,
    goal: { row: 1, col: 2 },
  });
});

test('--nearest and a wall follower that gives up are exit 1', () => {
  const nearest = maze('solve --nearest --to 0,3', 'S..#\n####\n');
  expect([nearest.status, nearest.stdout]).toEqual([
    1,
    expect.stringContaining('Nearest: 2 moves from 0,0 to 0,2'),
  ]);
  const island = maze('solve --solver left-hand', 'S....\n.....\n..E..\n.....\n.....\n');
  expect([island.status, island.stdout]).toEqual([1, expect.stringContaining('gave up')]);
});

test('--all lists paths up to --limit, and says whether there are more', () => {
  expect(maze('solve --all', ROOM).stdout).toMatch(/12 paths in all\.\n$/);
  expect(maze('solve --all --shortest --limit 2 --path', ROOM).stdout).toMatch(
    /Listed 2 of 6 shortest paths/,
  );
  expect(json('solve --all --limit 3', ROOM)).toMatchObject({
    moves: 4,
    paths: { length: 3 },
    truncated: true,
  });
  expect(json('solve --all --shortest --limit 6', ROOM)).toMatchObject({
    shortestPaths: '6',
    truncated: false,
  });
  expectRefusal(maze('solve --limit 3', ROOM), '--all');
});

test('--steps prints a frame a step, and a trace replays the same frames', () => {
  const file = `${scratchFolder()}/trace.jsonl`;
  const { stdout } = maze(`solve walls-gaps.txt --solver dfs --steps --trace ${file}`);
  expect(stdout).toMatch(/^Step 1: visit 0,0; can move east, south\n\+---\+.*\n {2}@ /);
  const frames = (text) => text.slice(0, text.lastIndexOf('\n\n'));
  const replayed = maze(`replay ${file}`).stdout;
  expect(frames(replayed)).toBe(frames(stdout));
  expect(replayed.split('\n').at(-2)).toBe(stdout.split('\n').at(-2));
  expectRefusal(maze('replay', '{"type":"maze","version":2}\n'), 'version 2');
  expectRefusal(maze('replay walls-gaps.txt'), 'line 1');
});

test('analyze describes a maze', () => {
  expect(json('analyze stars-loop.txt --to 5,7')).toMatchObject({
    rows: 7,
    cols: 9,
    openCells: 24,
    components: 1,
    loops: 1,
    deadEnds: 0,
    junctions: 0,
    perfect: false,
    solvable: true,
  });
  expect(maze('analyze walls-gaps.txt --exits').stdout).toMatch(
    /perfect +yes\n(.*\n)*exit +2,4 is 6 away/,
  );
});

test("analyze checks a path, in solve's own JSON or as plain pairs", () => {
  const file = `${scratchFolder()}/path`;
  writeFileSync(file, maze('solve walls-5x5.txt --json --path').stdout);
  expect(json(`analyze walls-5x5.txt --check-path ${file}`).check).toEqual({
    valid: true,
    moves: 14,
    cost: 14,
  });
  const wrong = maze('analyze walls-5x5.txt --check-path -', '(0, 0) (0, 1)');
  expect([wrong.status, wrong.stdout]).toEqual([
    1,
    expect.stringContaining('no move leads from 0,0 to 0,1'),
  ]);
});

test('a stored trace of version 1 replays', () => {
  const trace = readFileSync(new URL('fixtures/trace-v1.jsonl', import.meta.url));
  expect(maze('replay', trace).stdout).toMatch(/Step 4: visit 1,2[^]*Path: 3 moves/);
});

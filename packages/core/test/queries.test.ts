import {
  astar,
  auto,
  borderGoals,
  deadEndFill,
  dijkstra,
  Grid,
  iddfs,
  jps,
  leftHand,
  rightHand,
  search,
  Searcher,
  solve,
  tremaux,
} from '@mazeworks/core';
import { describe, expect, test } from 'vitest';
import { expectError } from './support/reference.js';
import { at, key, tileWorld } from './support/worlds.js';

const corner = at(0, 0);
const openGrid = (side) =>
  Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side * side).fill(1) });

describe.each([auto, astar, dijkstra, jps])('$name with diagonals', (solver) => {
  const go = (picture, goal, diagonal = true, start = corner) =>
    solve(tileWorld(picture).grid, { start, goal, diagonal, solver });

  test('does not cut a corner', () => {
    expect(go('..#./..../....', at(2, 3)).cost).toBeCloseTo(1 + 2 * Math.SQRT2, 12);
  });

  test('squeezes only when allowed to', () => {
    expect(go('.#./#.#', at(0, 2)).status).toBe('unreachable');
    if (solver === jps)
      expectError(() => go('.#./#.#', at(0, 2), 'squeeze'), 'unsupported', 'squeeze');
    else expect(go('.#./#.#', at(0, 2), 'squeeze').cost).toBeCloseTo(2 * Math.SQRT2, 12);
  });

  test('crosses an open row in a straight line', () => {
    const { path } = go('......./......./.......', at(1, 6), true, at(1, 0));
    expect([...path].map(({ row }) => row)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });
});

test.each([auto, astar, dijkstra])('$name takes the long way over weights below 1', (solver) => {
  const { grid } = tileWorld('...../.....');
  grid.setWeights([1, 1, 1, 1, 1, 0.1, 0.1, 0.1, 0.1, 0.1]);
  expect(solve(grid, { start: corner, goal: at(0, 4), solver }).cost).toBeCloseTo(1.5, 12);
});

test('the estimate stays admissible after a cheap cell is set or opened', () => {
  const { grid } = tileWorld('...../.###.');
  grid.setWeights([1, 1, 1, 1, 1, 1, 0, 0, 0, 1]);
  for (const col of [1, 2, 3]) grid.setOpen(at(1, col), true);
  expect(solve(grid, { start: corner, goal: at(0, 4), solver: astar }).cost).toBe(3);
  const plain = tileWorld('...../.....').grid;
  for (const col of [0, 1, 2, 3, 4]) plain.setWeight(at(1, col), 0);
  expect(solve(plain, { start: corner, goal: at(0, 4), solver: astar }).cost).toBe(1);
});

test('bad weights, rules and heuristics are refused', () => {
  const { grid } = tileWorld('..');
  const query = { start: corner, goal: corner };
  expectError(() => grid.setWeights([1, -2]), 'invalid-weight', '-2');
  expectError(() => grid.setWeight(corner, NaN), 'invalid-weight', 'NaN');
  expectError(() => grid.setWeights([1]), 'invalid-size');
  expectError(() => solve(grid, { ...query, diagonal: 'always' }), 'invalid-option', 'squeeze');
  expectError(
    () => solve(grid, { ...query, diagonal: true, heuristic: 'manhattan' }),
    'invalid-option',
    'octile',
  );
  expectError(
    () => solve(Grid.walled({ rows: 1, cols: 1 }), { ...query, solver: jps }),
    'unsupported',
    'thin walls',
  );
});

test('A* and jump point search go straight across open ground', () => {
  const query = { start: corner, goal: at(99, 60) };
  expect(solve(openGrid(100), { ...query, solver: astar }).visited).toBe(160);
  expect(solve(openGrid(100), { ...query, solver: astar, diagonal: true }).visited).toBe(100);
  expect(solve(openGrid(100), { ...query, solver: jps, diagonal: true }).visited).toBe(2);
});

describe('walkers', () => {
  const fork = tileWorld('#.#/.../#.#').grid;
  const story = (solver, grid, start, goal) =>
    [...search(grid, { start, goal, solver })].map(({ action, cell }) => `${action} ${key(cell)}`);

  test('each hand turns its own way, and the path leaves the detour out', () => {
    expect(story(leftHand, fork, at(2, 1), at(0, 1))).toEqual([
      'visit 2,1',
      'visit 1,1',
      'visit 1,0',
      'backtrack 1,1',
      'visit 0,1',
    ]);
    expect(story(rightHand, fork, at(2, 1), at(0, 1))[2]).toBe('visit 1,2');
    expect(solve(fork, { start: at(2, 1), goal: at(0, 1), solver: leftHand }).moves).toBe(2);
  });

  test.each([leftHand, rightHand])(
    '$name gives up on an island, and finds a wall from the open',
    (solver) => {
      expect(solve(openGrid(5), { start: corner, goal: at(2, 2), solver }).status).toBe('gave-up');
      expect(solve(openGrid(5), { start: at(2, 2), goal: at(4, 4), solver }).status).toBe('found');
    },
  );

  test('tremaux walks every passage exactly twice when there is no path', () => {
    expect(story(tremaux, openGrid(6), corner, [])).toHaveLength(1 + 2 * (2 * 6 * 5));
  });

  test('dead-end-fill fills what leads nowhere, then walks the rest', () => {
    expect(story(deadEndFill, fork, at(2, 1), at(0, 1))).toEqual([
      'fill 1,0',
      'fill 1,2',
      'visit 2,1',
      'visit 1,1',
      'visit 0,1',
    ]);
  });

  test('iddfs is polynomial in a room, and ends without a path', () => {
    const run = search(openGrid(30), { start: corner, goal: [], solver: iddfs });
    expect(run.finish()).toMatchObject({ status: 'unreachable', visited: 900 });
    expect(run.steps).toBeLessThan(2 * 900 * 60);
  });
});

test('the border goals leave out the opening that the start stands in', () => {
  const { grid } = tileWorld('#..##/#..../##.##');
  expect(borderGoals({ grid, starts: [at(0, 1)] })).toEqual([at(1, 4), at(2, 2)]);
  expect(borderGoals({ grid, starts: [at(1, 1)] })).toHaveLength(4);
});

describe('long searches', () => {
  const query = { start: corner, goal: at(299, 299) };

  test('finishAsync lets other tasks run, and ends in the same result', async () => {
    let turns = 0;
    const timer = setInterval(() => turns++, 0);
    const result = await search(openGrid(300), query).finishAsync({ sliceMs: 0 });
    clearInterval(timer);
    expect(result.moves).toBe(598);
    expect(turns).toBeGreaterThan(1);
  });

  test('a signal cancels it', async () => {
    const controller = new AbortController();
    const run = search(openGrid(300), query);
    const options = { sliceMs: 0, signal: controller.signal, onProgress: () => controller.abort() };
    await expect(run.finishAsync(options)).rejects.toMatchObject({ code: 'cancelled' });
    expect([run.hasNext(), run.result]).toEqual([false, undefined]);
  });

  test('a Searcher cancels an unfinished search, keeps a finished one, and sees edits', () => {
    const searcher = new Searcher(tileWorld('....').grid);
    const [unfinished, finished] = [1, 2].map(() =>
      searcher.search({ start: corner, goal: at(0, 3) }),
    );
    finished.advance(Infinity);
    searcher.solve({ start: at(0, 3), goal: at(0, 2) });
    expectError(() => unfinished.finish(), 'cancelled');
    expect(finished.result.moves).toBe(3);
    searcher.grid.setOpen(at(0, 1), false);
    expect(searcher.solve({ start: corner, goal: at(0, 3) }).status).toBe('unreachable');
  });
});

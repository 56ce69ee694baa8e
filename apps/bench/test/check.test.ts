import { solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referenceCost as modelCost } from '../../../packages/core/test/support/reference.js';
import { at, puzzlesFor, tileWorld } from '../../../packages/core/test/support/worlds.js';
import { check } from '../dist/questions/path/check.js';
import { latencyOf } from '../dist/measuring/latency.js';
import { Reference } from '../dist/workloads/reference.js';

const terrain = { grid: tileWorld('.#./...').grid, diagonal: false };
const ends = { start: at(0, 0), goal: at(0, 2) };
const around = { path: solve(terrain.grid, ends).path };
const through = { path: solve(tileWorld('.../...').grid, ends).path };
const judge = (answer, cost, promises = {}) => {
  const query = { starts: [ends.start], goals: [ends.goal], expected: { cost, tolerance: 0 } };
  return check(terrain, query, answer, promises);
};

test.each([
  ['a cheapest path', around, 4, {}, { status: 'found', moves: 4 }],
  [
    'a long path that was not promised short',
    around,
    2,
    { shortest: false },
    { cost: 4, costRatio: 2 },
  ],
  ['the right distance', { distance: 4 }, 4, {}, { distanceOnly: true }],
  [
    'Infinity where there is no path',
    { distance: Infinity },
    Infinity,
    {},
    { status: 'unreachable' },
  ],
  [
    'giving up, as it said it might',
    { gaveUp: true },
    4,
    { complete: false },
    { status: 'gave-up' },
  ],
])('the check passes %s', (_, answer, cost, promises, outcome) => {
  expect(judge(answer, cost, promises)).toMatchObject(outcome);
});

test.each([
  ['a path through a wall', through, 4, {}, /wall/],
  ['a long path', around, 2, {}, /cheapest costs 2/],
  ['giving up', { gaveUp: true }, 4, {}, /no path/],
  ['a distance that is nearly right', { distance: 4.00001 }, 4, {}, /cheapest costs 4/],
  ['a distance below the cheapest', { distance: 3 }, 4, { shortest: false }, /cheapest costs 4/],
  ['a distance where there is no path', { distance: 4 }, Infinity, {}, /there is no path/],
  ['NaN', { distance: NaN }, 4, { shortest: false }, /NaN/],
  ['a right path with a wrong distance', { ...around, distance: 5 }, 4, {}, /distance is 5/],
])('the check fails %s', (_, answer, cost, promises, message) => {
  expect(() => judge(answer, cost, promises)).toThrow(message);
});

test('the reference agrees with the model, with and without weights and diagonals', () => {
  fc.assert(
    fc.property(puzzlesFor({ weights: true, diagonals: true }), (puzzle) => {
      const { grid, start: starts, goal: goals, diagonal } = puzzle;
      const reference = new Reference({ grid, diagonal: diagonal === 'no-cutting' || diagonal });
      expect(reference.cheapest({ starts, goals })).toBeCloseTo(
        modelCost(puzzle, starts, goals),
        9,
      );
    }),
  );
});

test('one slow pass moves the tail, and neither the mean nor the spread', () => {
  const passes = [...Array(49).fill([1, 9]), [50, 90]];
  expect(latencyOf(passes, [10, 100])).toMatchObject({
    meanMs: 5,
    spreadMs: 0,
    p99Ms: expect.toSatisfy((ms) => ms > 50),
    latencyByLength: [
      { length: 10, medianMs: 1 },
      { length: 100, medianMs: 9 },
    ],
  });
  expect(latencyOf([[1], [2]], [10])).toMatchObject({ p95Ms: undefined, p99Ms: undefined });
});

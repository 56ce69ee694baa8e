import { solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referenceCost as modelCost } from '../../../packages/core/test/support/reference.js';
import { at, puzzlesFor, tileWorld } from '../../../packages/core/test/support/worlds.js';
import { findFault } from '../dist/worker/fault.js';
import { referenceCost } from '../dist/worker/reference.js';

test('the check catches a path through a wall, and a long one unless the solver allows it', () => {
  const maze = { grid: tileWorld('.#./...').grid, starts: [at(0, 0)], goals: [at(0, 2)] };
  const query = { start: maze.starts, goal: maze.goals };
  const answer = solve(maze.grid, query);
  expect(findFault(maze, answer, 4, { shortest: true })).toBeUndefined();
  expect(findFault(maze, solve(tileWorld('.../...').grid, query), 4, {})).toMatch(/wall/);
  expect(findFault(maze, answer, 2, {})).toMatch(/cheapest costs 2/);
  expect(findFault(maze, answer, 2, { shortest: false })).toBeUndefined();
});

test('only a solver that says it is not complete may give up', () => {
  const maze = { grid: tileWorld('..').grid, starts: [at(0, 0)], goals: [at(0, 1)] };
  const answer = { status: 'gave-up', path: null };
  expect(findFault(maze, answer, 1, {})).toMatch(/no path/);
  expect(findFault(maze, answer, 1, { complete: false })).toBeUndefined();
});

test('the reference agrees with the model, with and without weights', () => {
  fc.assert(
    fc.property(puzzlesFor({ weights: true }), (puzzle) => {
      const { grid, start: starts, goal: goals } = puzzle;
      expect(referenceCost({ grid, starts, goals }) ?? Infinity).toBeCloseTo(
        modelCost(puzzle, starts, goals),
        9,
      );
    }),
  );
});

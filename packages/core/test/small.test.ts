import * as full from '@mazeworks/core';
import { astar, bfs, Grid, solve } from '@mazeworks/core/small';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectError, referenceCost, walk } from './support/reference.js';
import { at, puzzlesFor } from './support/worlds.js';

test.each([bfs, astar])('$name of the small entry finds a cheapest path', (solver) => {
  fc.assert(
    fc.property(puzzlesFor(solver), (puzzle) => {
      const { grid, start, goal, diagonal } = puzzle;
      const { cost, path } = solve(grid, { start, goal, diagonal, solver });
      expect(cost ?? Infinity).toBeCloseTo(referenceCost(puzzle, start, goal), 9);
      if (path) expect(walk(puzzle, path, start, goal)).toBeCloseTo(cost, 9);
    }),
  );
});

const matrix = Array(3).fill([0, 0, 0]);
const route = { start: at(1, 0), goal: at(1, 2) };

test('it honours the options that it has, and refuses the others by name', () => {
  const grid = Grid.fromMatrix(matrix, { wall: 1 });
  expect(solve(grid, { ...route, blocked: [at(1, 1)] }).moves).toBe(4);
  expect(solve(grid, { ...route, maxCost: 1 }).status).toBe('unreachable');
  expectError(() => solve(grid, { ...route, signal: AbortSignal.abort() }), 'cancelled');
  for (const [name, value] of Object.entries({ wrap: true, turnCost: 1, nearest: true }))
    expectError(() => solve(grid, { ...route, [name]: value }), 'unsupported', name);
  expectError(() => Grid.fromMatrix(matrix, { wall: 1, shape: 'hex' }), 'unsupported', 'shape');
});

test('its grids and solvers work with the main entry', () => {
  const grid = Grid.fromMatrix(matrix, { wall: 1 });
  expect(grid).toBeInstanceOf(full.Grid);
  expect(full.solve(grid, { ...route, solver: astar }).moves).toBe(2);
});

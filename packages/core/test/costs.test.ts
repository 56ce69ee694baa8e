// Weights at the edges of what numbers can do: zero, nearly even, and huge.
import * as core from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { terrains } from './support/large.js';
import { expectError } from './support/reference.js';
import { at, seededRandom } from './support/worlds.js';

const { astar, auto, dijkstra, distanceField, flowField, Grid, prepare, solve } = core;

function weighted(side, weightOf) {
  const grid = Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side ** 2).fill(1) });
  grid.setWeights(new Float64Array(side ** 2).map(weightOf));
  return grid;
}

function movesOfEveryMethod(grid, start, goal, diagonal) {
  const flow = flowField(grid, { goal, diagonal });
  let flowMoves = 0;
  for (let cell = flow.next(start); cell; cell = flow.next(cell)) flowMoves++;
  return [
    ...[auto, dijkstra, astar].map(
      (solver) => solve(grid, { start, goal, diagonal, solver }).moves,
    ),
    distanceField(grid, { start, diagonal }).pathTo(goal).length - 1,
    prepare(grid, { diagonal }).path(start, goal).length - 1,
    flowMoves,
  ];
}

test.each([30, 64])('on %i by as many free tiles, every path is straight', (side) => {
  const grid = weighted(side, () => 0);
  for (const diagonal of [false, true])
    expect(new Set(movesOfEveryMethod(grid, at(7, 0), at(7, side - 1), diagonal))).toEqual(
      new Set([side - 1]),
    );
});

test('of the cheapest paths over partly free ground, one with the fewest moves is taken', () => {
  const sizes = fc.constantFrom({ rows: 12, cols: 12 }, { rows: 40, cols: 40 });
  const engines = new Set();
  fc.assert(
    fc.property(terrains(sizes), ({ grid, anyCell, seed }) => {
      const random = seededRandom(seed);
      const cells = grid.rows * grid.cols;
      const weights = new Float64Array(cells).map(() => Math.floor(3 * random() ** 2));
      const [start, goal] = [anyCell(), anyCell()];
      // With each weight scaled past any number of moves, the remainder of the least cost counts the moves.
      grid.setWeights(weights.map((weight) => weight * cells + 1));
      const { cost } = solve(grid, { start, goal, solver: dijkstra });
      grid.setWeights(weights);
      if (cost === null) return;
      engines.add(solve(grid, { start, goal }).engine);
      expect(new Set(movesOfEveryMethod(grid, start, goal, false))).toEqual(
        new Set([cost % cells]),
      );
    }),
    { numRuns: 40 },
  );
  expect(engines).toContain('free-ground');
});

test.each([
  ['fractions', (random) => 1 + random() / 1000],
  ['whole numbers', (random) => 1000 + Math.floor(11 * random())],
])('nearly even %s take auto about as many visits as dijkstra', (_, weightOf) => {
  const random = seededRandom(1);
  const grid = weighted(256, () => weightOf(random));
  const route = { start: at(0, 0), goal: at(255, 255) };
  const run = core.search(grid, route);
  const [quick, plain] = [run.finish(), solve(grid, { ...route, solver: dijkstra })];
  expect(quick.cost / plain.cost).toBeCloseTo(1, 12);
  expect(quick.visited).toBeLessThan(2 * plain.visited);
});

test('costs that could overflow are refused', () => {
  const route = { start: at(0, 0), goal: at(3, 3) };
  const [huge, plain] = [weighted(4, () => 1e308), weighted(4, () => 1)];
  for (const action of [solve, distanceField, flowField, (grid) => prepare(grid)])
    expectError(() => action(huge, route), 'invalid-weight', 'overflow');
  expect(() => solve(plain, { ...route, turnCost: 1e308 })).toThrow('overflow');
  expect(
    solve(
      weighted(4, () => 1e300),
      route,
    ).cost,
  ).toBeCloseTo(6e300, -290);
});

test('setting a weight to what it is changes nothing', () => {
  for (const grid of [weighted(3, () => 2), Grid.walled({ rows: 3, cols: 3 })]) {
    const { revision, weighted: wasWeighted } = grid;
    grid.setWeight(at(1, 1), grid.weightAt(at(1, 1)));
    expect([grid.revision, grid.weighted]).toEqual([revision, wasWeighted]);
  }
});

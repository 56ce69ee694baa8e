// Maps that a game brings in a shape of its own.
import { distanceField, Grid, loadIndex, prepare, solve } from '@mazeworks/core';
import { anyStorageOf } from '@mazeworks/core/internal';
import { expect, test } from 'vitest';
import { optionsWith, shapedGrid } from './support/features.js';
import { ruledCosts, ruledWalk } from './support/rules.js';
import { allCells, at, key, seededRandom, worldOf } from './support/worlds.js';

test('a hex map from a matrix has the distances of cube coordinates', () => {
  const grid = Grid.fromMatrix(Array(9).fill(Array(9).fill(0)), { wall: 1, shape: 'hex' });
  // Odd rows are shifted half a cell to the right.
  const cube = ({ row, col }) => [col - (row >> 1), row, (row >> 1) - col - row];
  for (const start of [at(4, 4), at(1, 8)]) {
    for (const goal of allCells(grid)) {
      const moves = Math.max(...cube(start).map((part, axis) => Math.abs(part - cube(goal)[axis])));
      expect(solve(grid, { start, goal }).moves).toBe(moves);
    }
  }
});

test.each([
  { shape: 'hex', rows: 7, cols: 6 },
  { shape: 'triangle', rows: 7, cols: 9 },
  { shape: 'circle', rows: 7, cols: 32 },
  { shape: 'hex', rows: 9, cols: 4, levels: 3 },
  { shape: 'square', rows: 8, cols: 4, levels: 2 },
])('the estimate on $shape changes by at most 1 in a move, and is 0 at the goal', (plan) => {
  const grid = Grid.walled(plan);
  const cells = allCells(grid).filter((cell) => grid.isOpen(cell));
  for (const goal of cells) {
    const distance = anyStorageOf(grid).shaped.graph.distanceTo([goal]);
    const from = ({ row, col }) => distance(row, col);
    const rises = cells.flatMap((cell) =>
      grid.adjacent(cell).map((next) => from(next) - from(cell)),
    );
    expect([from(goal), Math.max(...rises) <= 1]).toEqual([0, true]);
  }
});

test('an index of a shape, with weights or without, agrees with the model, also after it is stored', () => {
  const random = seededRandom(5);
  for (let round = 0; round < 60; round++) {
    const grid = shapedGrid({ rows: 8, cols: 9 }, 0.3, round % 2 === 0, random);
    const open = allCells(grid).filter((cell) => grid.isOpen(cell));
    const anyCell = () => open[Math.floor(random() * open.length)];
    const weights = [[], ['weights'], ['wideWeights'], ['freeGround']][(round >> 1) % 4];
    const { start } = optionsWith(['shape', ...weights], grid, anyCell, random);
    const model = { ...worldOf(grid), weight: (cell) => grid.weightAt(cell) };
    const costs = ruledCosts(model, {}, start);
    const index = loadIndex(grid, prepare(grid).toBytes());
    for (const goal of Array.from({ length: 8 }, anyCell)) {
      const path = index.path(start[0], goal);
      const expected = costs.get(key(goal)) ?? Infinity;
      expect(index.distance(start[0], goal)).toBeCloseTo(expected, 6);
      expect(path ? ruledWalk(model, {}, path) : Infinity).toBeCloseTo(expected, 6);
    }
  }
});

test('a tile of a hex map can be closed and opened', () => {
  const grid = Grid.fromTiles({ rows: 3, cols: 3, open: Array(9).fill(1), shape: 'hex' });
  const across = () => distanceField(grid, { start: at(1, 0) }).at(at(1, 2));
  grid.setOpen(at(1, 1), false);
  expect(across()).toBe(3);
  grid.setOpen(at(1, 1), true);
  expect(across()).toBe(2);
});

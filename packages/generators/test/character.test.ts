import { backtracker, carve, generate, generators, kruskal } from '@mazeworks/generators';
import { Grid } from '@mazeworks/core';
import { expect, test } from 'vitest';
import { Kruskal } from '../dist/algorithms/kruskal.js';
import { Random } from '../dist/random.js';
import { GridBuilder } from '../dist/grid-builder.js';

function deadEndShare(generator, options) {
  const exits = generate(generator, { rows: 200, cols: 200, seed: 1, ...options }).grid.toExits();
  return exits.filter((cell) => [1, 2, 4, 8].includes(cell)).length / 400;
}

// Walter Pullen, Think Labyrinth: Maze Algorithms.
test.each([
  ['backtracker', 10],
  ['hunt-and-kill', 11],
  ['division', 23],
  ['binary-tree', 25],
  ['sidewinder', 27],
  ['eller', 28],
  ['wilson', 29],
  ['aldous-broder', 29],
  ['kruskal', 30],
  ['prim', 36],
])('%s has about %i percent dead ends', (name, published) => {
  expect(Math.abs(deadEndShare(generators[name]) - published)).toBeLessThan(2);
});

test('growing-tree takes on the character of its pick', () => {
  const share = (pick) => deadEndShare(generators['growing-tree'], { pick });
  expect(share('newest')).toBeCloseTo(10, 0);
  expect(share('oldest')).toBeLessThan(3);
  expect(share('random')).toBeGreaterThan(25);
  expect(share({ newest: 3, random: 1 })).toBeGreaterThan(share('newest'));
  expect(share({ newest: 3, random: 1 })).toBeLessThan(share('mix'));
});

// With 191 degrees of freedom, a fair generator exceeds 257 once in a thousand tries.
test.each([
  ['wilson', true],
  ['aldous-broder', true],
  ['backtracker', false],
])('%s is uniform over the 192 spanning trees of 3 by 3: %s', (name, isUniform) => {
  const expected = 50;
  const counts = new Map();
  for (let seed = 0; seed < 192 * expected; seed++) {
    const tree = generate(generators[name], { rows: 3, cols: 3, seed }).grid.toExits().join();
    counts.set(tree, (counts.get(tree) ?? 0) + 1);
  }
  const seen = [...counts.values()].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
  expect(seen + (192 - counts.size) * expected < 257).toBe(isUniform);
});

test.each([1, 2, 7, 16])(
  'kruskal in blocks of %i makes the maze of one round over all walls',
  (side) => {
    const builder = new GridBuilder(Grid.walled({ rows: 37, cols: 45 }), false);
    const blocks = new Kruskal(builder, new Random(9, 0), side);
    while (!blocks.done) blocks.advance(100);
    expect(builder.grid.toExits()).toEqual(
      generate(kruskal, { rows: 37, cols: 45, seed: 9 }).grid.toExits(),
    );
  },
);

test('the backtracker moves one cell a step, and carves as it goes', () => {
  const run = carve(backtracker, { rows: 8, cols: 8, seed: 1 });
  let last = run.next().cell;
  for (const { cell } of run) {
    expect(run.grid.neighbors(last)).toContainEqual(cell);
    last = cell;
  }
});

import { backtracker, carve, generate, generators, obstacles } from '@mazeworks/generators';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError, referenceCost } from '../../core/test/support/reference.js';
import { worldOf } from '../../core/test/support/worlds.js';
import { census, fingerprint } from './support.js';

const side = fc.integer({ min: 1, max: 14 });
const recipes = fc.record({ rows: side, cols: side, seed: fc.maxSafeNat() });
const thinShapes = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 9],
  [9, 1],
].map(([rows, cols]) => [{ rows, cols, seed: 1 }]);

describe.each(Object.entries(generators))('%s', (name, generator) => {
  const isTaken = ({ rows, cols }) => Math.min(rows, cols) >= (generator.leastSide ?? 1);

  test('is solvable, and a spanning tree if it promises to be', () => {
    expect(generator.name).toBe(name);
    fc.assert(
      fc.property(recipes.filter(isTaken), (options) => {
        const maze = generate(generator, options);
        expect(referenceCost(worldOf(maze.grid), maze.starts, maze.goals)).toBeLessThan(Infinity);
        const cells = options.rows * options.cols;
        if (generator.perfect)
          expect(census(maze)).toMatchObject({ cells, reached: cells, passages: cells - 1 });
      }),
      { numRuns: 100, examples: thinShapes.filter(([shape]) => isTaken(shape)) },
    );
  });

  test('ends in the same maze however its steps are split', () => {
    fc.assert(
      fc.property(recipes.filter(isTaken), fc.integer({ min: 2, max: 40 }), (recipe, budget) => {
        const options = { ...recipe, braid: 0.5 };
        const stepped = carve(generator, options);
        const steps = [...stepped];
        const batched = carve(generator, options);
        while (batched.advance(budget) === budget && batched.hasNext()) {
          expect(batched.next()).toEqual(steps[batched.steps - 1]);
        }
        const whole = fingerprint(generate(generator, options));
        expect([fingerprint(stepped.result), fingerprint(batched.result)]).toEqual([whole, whole]);
      }),
      { numRuns: 40 },
    );
  });

  // A seed must give the same maze in every release: never update these snapshots.
  test('keeps its mazes', () => {
    const made = [0, 1, 2 ** 40].map((seed) =>
      fingerprint(generate(generator, { rows: 37, cols: 53, seed })),
    );
    expect(new Set(made).size).toBe(3);
    expect(made.join(' ')).toMatchSnapshot();
  });
});

test.each([0.25, 0.5, 1])('a braid of %d opens that share of the dead ends', (braid) => {
  const options = { rows: 40, cols: 40, seed: 3 };
  const plain = generate(generators.kruskal, options);
  const braided = generate(generators.kruskal, { ...options, braid });
  const left = census(plain).deadEnds * (1 - braid);
  expect(Math.abs(census(braided).deadEnds - left)).toBeLessThanOrEqual(braid === 1 ? 0 : 2);
  const exits = braided.grid.toExits();
  expect(plain.grid.toExits().every((before, cell) => (before & exits[cell]) === before)).toBe(
    true,
  );
  expect(fingerprint(braided)).toMatchSnapshot();
});

test('obstacles blocks its share, and reopens no more than it must', () => {
  const open = (density) =>
    census(generate(obstacles, { rows: 100, cols: 100, seed: 2, density })).cells;
  expect(open(undefined) / 10000).toBeCloseTo(0.75, 1.5);
  expect([open(0), open(1)]).toEqual([10000, 199]);
});

test('a maze made without a seed says which one it got', () => {
  const maze = generate(backtracker, { rows: 9, cols: 9 });
  expect(fingerprint(generate(backtracker, { rows: 9, cols: 9, seed: maze.seed }))).toBe(
    fingerprint(maze),
  );
});

test('bad options are refused by name', () => {
  const size = { rows: 3, cols: 3 };
  expectError(() => generate(backtracker, { rows: 0, cols: 3 }), 'invalid-size', 'rows');
  expectError(() => generate(backtracker, { ...size, seed: 1.5 }), 'invalid-option', 'seed');
  expectError(() => generate(backtracker, { ...size, braid: 2 }), 'invalid-option', 'braid');
  expectError(() => generate(backtracker, { ...size, density: 0.1 }), 'unsupported', 'density');
  expectError(
    () => generate(generators['growing-tree'], { ...size, pick: 'middle' }),
    'invalid-option',
    'middle',
  );
  expectError(() => generate('kruskal', size), 'invalid-option', 'generator');
});

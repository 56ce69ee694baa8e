import { analyze, borderGoals } from '@mazeworks/core';
import {
  backtracker,
  generate,
  generateBatch,
  generateRows,
  generators,
  obstacles,
  wilson,
} from '@mazeworks/generators';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError, referenceCost, referenceCosts } from '../../core/test/support/reference.js';
import { allCells, key, puzzles, tileWorld, worldOf } from '../../core/test/support/worlds.js';
import { census, fingerprint } from './support.js';

const all = Object.values(generators);
const side = fc.integer({ min: 1, max: 8 });
const recipes = fc.record({ rows: side, cols: side, seed: fc.nat() });

describe('masks', () => {
  const shapes = puzzles()
    .map(({ grid }) => grid)
    .filter(
      (grid) => grid.kind === 'tiles' && analyze({ grid, starts: [], goals: [] }).components === 1,
    );

  test.each(all.filter(({ masks }) => masks))(
    '$name spans any shape, and nothing else',
    (generator) => {
      fc.assert(
        fc.property(shapes, fc.nat(), (mask, seed) => {
          const maze = generate(generator, { mask, seed });
          const { cells, reached, passages } = census(maze);
          expect([reached, passages]).toEqual([cells, cells - 1]);
          expect(
            allCells(mask).filter((cell) => mask.isOpen(cell) !== maze.grid.isOpen(cell)),
          ).toEqual([]);
        }),
        { numRuns: 100 },
      );
    },
  );

  test('openings go on the outline, never into a hole', () => {
    const mask = tileWorld('#######/#.....#/#.....#/#..#..#/#.....#/#.....#/#######').grid;
    const { openings } = generate(wilson, { mask, seed: 1, entrances: 8, exits: 8 });
    expect(openings.every(({ row, col }) => [1, 5].includes(row) || [1, 5].includes(col))).toBe(
      true,
    );
    expectError(
      () => generate(wilson, { mask, entrances: 8, exits: 9 }),
      'invalid-option',
      'room for 16',
    );
  });

  test('what cannot be filled is refused by name', () => {
    expectError(
      () => generate(generators.eller, { mask: tileWorld('..').grid }),
      'unsupported',
      'eller',
    );
    expectError(
      () => generate(wilson, { mask: tileWorld('.#.').grid }),
      'invalid-option',
      '2 pieces',
    );
    expectError(() => generate(wilson, { mask: tileWorld('#').grid }), 'invalid-option', 'no cell');
    expectError(
      () =>
        generate(wilson, {
          mask: tileWorld('...../##.##/##.##/##.##/.....').grid,
          rows: 5,
          cols: 2,
        }),
      'invalid-size',
      'falls apart',
    );
  });
});

describe.each(all)('$name', (generator) => {
  test('farthest finds the longest of all shortest paths, with loops too', () => {
    const taken = recipes.filter(
      ({ rows, cols }) => Math.min(rows, cols) >= (generator.leastSide ?? 1),
    );
    fc.assert(
      fc.property(taken, fc.constantFrom(0, 0.5, 1), (recipe, braid) => {
        const { grid, starts, goals } = generate(generator, { ...recipe, braid, farthest: true });
        const world = worldOf(grid);
        const region = referenceCosts(world, starts);
        const reaches = allCells(grid)
          .filter((cell) => region.has(key(cell)))
          .map((cell) => Math.max(...referenceCosts(world, [cell]).values()));
        expect(region.get(key(goals[0]))).toBe(Math.max(...reaches));
      }),
      { numRuns: 12 },
    );
  });

  test('takes every reshaping at once, and keeps that maze', () => {
    const maze = generate(generator, {
      rows: 12,
      cols: 15,
      seed: 5,
      braid: 0.5,
      entrances: 2,
      exits: 3,
      maxWeight: 4,
    });
    const { grid, starts, goals } = maze;
    expect([starts.length, goals.length, new Set([...starts, ...goals].map(key)).size]).toEqual([
      2, 3, 5,
    ]);
    expect(borderGoals({ ...maze, starts: [] })).toEqual(
      expect.arrayContaining([...starts, ...goals]),
    );
    for (const goal of goals)
      expect(referenceCost(worldOf(grid), starts, [goal])).toBeLessThan(Infinity);
    const weights = allCells(grid).map((cell) => grid.weightAt(cell));
    expect([...new Set(weights)].sort()).toEqual([1, 2, 3, 4]);
    expect(`${fingerprint(maze)} ${weights.slice(0, 12).join('')}`).toMatchSnapshot();
  });
});

test('braiding obstacles opens most of their dead ends', () => {
  const deadEnds = (braid) =>
    census(generate(obstacles, { rows: 60, cols: 60, seed: 1, braid })).deadEnds;
  expect(deadEnds(1)).toBeLessThan(deadEnds(0) / 10);
});

test.each(['binary-tree', 'sidewinder', 'eller'])(
  '%s streams the maze that it generates',
  (name) => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const options = { ...recipe, exits: recipe.rows > 3 ? 2 : undefined };
        const { grid, starts, goals, openings } = generate(generators[name], options);
        const streamed = generateRows(generators[name], options);
        expect(Array.from(streamed.exitRows, (row) => [...row]).flat()).toEqual([
          ...grid.toExits(),
        ]);
        expect(streamed).toMatchObject({ starts, goals, openings });
      }),
    );
    expectError(
      () => generateRows(generators[name], { rows: 3, cols: 3, braid: 1 }),
      'unsupported',
      'braid',
    );
  },
);

describe('batches', () => {
  test('each maze is in range, and its own seed makes it again', () => {
    const options = { rows: 6, cols: 6, minMoves: 14, maxMoves: 16 };
    const batch = [...generateBatch(backtracker, { ...options, seed: 1, count: 20 })];
    expect(new Set(batch.map(fingerprint)).size).toBe(20);
    for (const maze of batch) {
      expect([14, 16]).toContain(referenceCost(worldOf(maze.grid), maze.starts, maze.goals));
      expect(fingerprint(generate(backtracker, { ...options, seed: maze.seed }))).toBe(
        fingerprint(maze),
      );
    }
  });

  test('one maze is refused where it would break a bound', () => {
    const ask = (options) => () => generate(backtracker, { rows: 6, cols: 6, ...options });
    expectError(ask({ minMoves: 10 }), 'unsupported', 'minMoves');
    expectError(ask({ seed: 1, maxMoves: 9 }), 'unsupported', 'maxMoves: use generateBatch');
  });

  test('all 192 mazes of 3 by 3 can be had, and no more', () => {
    const ask = (count) => [...generateBatch(wilson, { rows: 3, cols: 3, seed: 0, count })];
    expect(new Set(ask(192).map(fingerprint)).size).toBe(192);
    expectError(() => ask(193), 'exhausted', 'only 192 of 193');
  });
});

// Whatever reads a grid or its options after the call has returned, in any package.
import * as core from '@mazeworks/core';
import { carve, generate, generateBatch, generators, obstacles } from '@mazeworks/generators';
import { format, formatChunks, parseStream } from '@mazeworks/io';
import { ParallelSolver } from '@mazeworks/parallel';
import { svgChunks } from '@mazeworks/render';
import { expect, onTestFinished, test } from 'vitest';
import { expectError } from '../../../packages/core/test/support/reference.js';
import { at, tileWorld } from '../../../packages/core/test/support/worlds.js';

const ends = { start: at(0, 0), goal: at(2, 2) };
const field = () => tileWorld('.../.../...').grid;
const mazeOf = (grid) => ({ grid, starts: [ends.start], goals: [ends.goal] });

test.each(
  Object.entries({
    search: (grid) => core.search(grid, ends),
    adjacencyList: (grid) => core.adjacencyList(grid),
    simplePaths: (grid) => core.simplePaths(grid, ends),
    shortestPaths: (grid) => core.shortestPaths(grid, ends),
    formatChunks: (grid) => formatChunks(mazeOf(grid), { format: 'json' }),
    svgChunks: (grid) => svgChunks(mazeOf(grid)),
    generateBatch: (mask) => generateBatch(generators.prim, { mask, count: 3, seed: 1 }),
  }),
)('%s refuses to go on after an edit, before its first item or later', (_, begin) => {
  for (const taken of [0, 1]) {
    const grid = field();
    const items = begin(grid)[Symbol.iterator]();
    if (taken) items.next();
    grid.setOpen(at(1, 1), false);
    expectError(() => items.next(), 'grid-changed');
  }
});

test('a distance field refuses every question after an edit', () => {
  const grid = field();
  const distances = core.distanceField(grid, ends);
  grid.setWeight(at(1, 1), 5);
  expectError(() => distances.at(ends.goal), 'grid-changed');
  expectError(() => distances.pathTo(ends.goal), 'grid-changed');
  expectError(() => distances.farthest, 'grid-changed');
});

test('a finished run keeps the result that it had when it finished', () => {
  const grid = field();
  const run = core.search(grid, ends);
  run.advance(Infinity);
  grid.setWeight(ends.goal, 9);
  expect(run.result).toMatchObject({ moves: 4, cost: 4 });

  const options = { rows: 5, cols: 5, seed: 1, farthest: true };
  const carving = carve(generators.prim, options);
  carving.advance(Infinity);
  carving.grid.setOpen(at(0, 1), false);
  expect(carving.result.goals).toEqual(generate(generators.prim, options).goals);
});

test('an edit stops a carving', () => {
  const carving = carve(generators.wilson, { rows: 5, cols: 5, seed: 1 });
  carving.advance(3);
  carving.grid.setOpen(at(2, 2), false);
  expectError(() => carving.finish(), 'grid-changed');
});

test('searching a grid on threads while it is being carved leaves the maze as it would be', async () => {
  const solver = new ParallelSolver({ threads: 2 });
  onTestFinished(() => solver.close());
  const options = { rows: 300, cols: 300, seed: 1, braid: 0.5 };
  for (const generator of [generators.backtracker, obstacles]) {
    const carving = carve(generator, options);
    while (carving.advance(45_000) && carving.hasNext()) {
      const [start, goal] = [0, 299].map((row) =>
        Array.from({ length: 300 }, (_, col) => at(row, col)).find((cell) =>
          carving.grid.isOpen(cell),
        ),
      );
      await solver.solve(carving.grid, { start, goal });
    }
    const [carved, whole] = [carving.result, generate(generator, options)];
    expect(format(carved, { format: 'json' })).toBe(format(whole, { format: 'json' }));
  }
});

test('options are read at the call', async () => {
  const goal = at(0, 2);
  const run = core.search(tileWorld('.#./...').grid, {
    start: at(0, 0),
    goal: [at(0, 1)],
    nearest: true,
  });
  const sealed = core.search(tileWorld('..#.').grid, { start: at(0, 0), goal, nearest: true });
  goal.col = 0;
  expect([run.finish().status, sealed.finish().path.end]).toEqual(['partial', at(0, 1)]);

  const recipe = { rows: 3, cols: 3, count: 2, seed: 1 };
  const batch = generateBatch(generators.prim, recipe);
  recipe.rows = 9;
  expect(Array.from(batch, ({ grid }) => grid.rows)).toEqual([3, 3]);

  const options = { start: at(0, 1) };
  const parsed = parseStream(new Blob(['S..E']).stream(), options);
  options.start.col = 2;
  expect((await parsed).starts).toEqual([at(0, 1)]);
});

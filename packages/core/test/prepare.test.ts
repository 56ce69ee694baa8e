import { prepare } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectShortest, terrains } from './support/large.js';
import { expectError, referenceCosts, walk } from './support/reference.js';
import { allCells, at, key, puzzles, tileWorld } from './support/worlds.js';

function expectAllPairsFrom(world, starts) {
  const index = prepare(world.grid);
  for (const from of starts) {
    const costs = referenceCosts(world, [from]);
    for (const to of allCells(world.grid).filter(world.isOpen)) {
      const path = index.path(from, to);
      const expected = costs.get(key(to)) ?? Infinity;
      expect([index.distance(from, to), path ? walk(world, path, [from], [to]) : Infinity]).toEqual(
        [expected, expected],
      );
    }
  }
}

test('every distance and path in small mazes matches the model', () => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => expectAllPairsFrom(puzzle, puzzle.start)),
    { numRuns: 300 },
  );
});

test.each([
  ['a ring without a junction', '..../.##./....'],
  ['a ring with a tail, beside a tree', '....#./.##.#./....#./#.###.'],
  ['two rings on one junction', '...##/.#.##/...../##.#./##...'],
])('%s', (_, picture) => {
  const world = tileWorld(picture);
  expectAllPairsFrom(world, allCells(world.grid).filter(world.isOpen));
});

test('larger mazes, with more junctions than landmarks', () => {
  const side = fc.constantFrom(31, 32, 33, 127, 128, 129);
  fc.assert(
    fc.property(terrains(fc.record({ rows: side, cols: side })), ({ grid, anyCell }) => {
      const index = prepare(grid);
      for (let query = 0; query < 12; query++) {
        const [from, to] = [anyCell(), anyCell()];
        const path = index.path(from, to);
        expectShortest(grid, path, [from], [to]);
        expect(index.distance(from, to)).toBe(path ? path.length - 1 : Infinity);
      }
    }),
    { numRuns: 80 },
  );
});

test('distances too long for the landmarks to store', () => {
  const { grid } = tileWorld(
    ['.'.repeat(90_001), `${'.#'.padEnd(9000, '#').repeat(10)}.`, '.'.repeat(90_001)].join('/'),
  );
  const index = prepare(grid);
  expect(index.distance(at(0, 5), at(2, 89_990))).toBe(89_985 + 2);
  expect(index.distance(at(0, 80_000), at(2, 80_500))).toBe(1000 + 2 + 500);
});

test('it refuses walls, weights and an edited grid', () => {
  const { grid } = tileWorld('.#./...');
  const index = prepare(grid);
  expectError(() => index.distance(at(0, 1), at(0, 0)), 'start-on-wall');
  expectError(() => index.path(at(0, 0), at(9, 9)), 'goal-off-grid');
  grid.setOpen(at(0, 1), true);
  expectError(() => index.distance(at(0, 0), at(0, 2)), 'grid-changed');
  expectError(() => index.path(at(0, 0), at(0, 2)), 'grid-changed');
  expect(prepare(grid).distance(at(0, 0), at(0, 2))).toBe(2);
  grid.setWeight(at(0, 0), 2);
  expectError(() => prepare(grid), 'unsupported', 'weights');
});

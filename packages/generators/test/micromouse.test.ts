import { generate, micromouse } from '@mazeworks/generators';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at, key, worldOf } from '../../core/test/support/worlds.js';
import { census } from './support.js';

const side = fc.oneof(fc.constant(16), fc.integer({ min: 5, max: 12 }));

/** Every cell that a mouse enters with one hand on the wall. */
function followed({ joined }, start, hand) {
  const ways = [at(-1, 0), at(0, 1), at(1, 0), at(0, -1)];
  const poses = new Set();
  for (let cell = start, way = 0; poses.size < poses.add(`${key(cell)} ${way}`).size;) {
    const beyond = (it) => at(cell.row + ways[it].row, cell.col + ways[it].col);
    way = [hand, 0, -hand, 2]
      .map((turn) => (way + turn) & 3)
      .find((it) => joined(cell, beyond(it)));
    cell = beyond(way);
  }
  return [...poses].map((pose) => pose.split(' ')[0]);
}

test("a maze keeps the contest's rules", () => {
  fc.assert(
    fc.property(fc.record({ rows: side, cols: side, seed: fc.nat() }), (options) => {
      const maze = generate(micromouse, options);
      const { grid, starts, goals, openings } = maze;
      const [world, centre] = [worldOf(grid), goals.map(key)];
      expect([starts, openings]).toEqual([[at(grid.rows - 1, 0)], []]);
      expect(grid.neighbors(starts[0])).toEqual([at(grid.rows - 2, 0)]);
      expect(census(maze).reached).toBe(grid.rows * grid.cols);
      const doors = goals
        .flatMap((it) => grid.neighbors(it))
        .filter((it) => !centre.includes(key(it)));
      expect(doors).toHaveLength(1);
      const barePosts = allCells(grid).filter(({ row, col }) =>
        [at(row, col), at(row + 1, col + 1)].every(
          (it) => world.joined(it, at(row, col + 1)) && world.joined(it, at(row + 1, col)),
        ),
      );
      expect(barePosts).toEqual(goals.length === 4 ? [goals[0]] : []);
      for (const hand of [1, -1])
        expect(followed(world, starts[0], hand).filter((it) => centre.includes(it))).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test('a grid too small for those rules is refused', () => {
  expect(() => generate(micromouse, { rows: 4, cols: 16 })).toThrow('at least 5 rows and columns');
});

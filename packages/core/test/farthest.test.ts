import { farthestCells } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referenceCost, referenceCosts } from './support/reference.js';
import { allCells, key, puzzles } from './support/worlds.js';

test('no two cells of the region are farther apart than the farthest pair', () => {
  fc.assert(
    fc.property(puzzles({ side: 7, ends: 1 }), (puzzle) => {
      const region = referenceCosts(puzzle, puzzle.start);
      const cells = allCells(puzzle.grid).filter((cell) => region.has(key(cell)));
      const most = Math.max(
        ...cells.flatMap((cell) => [...referenceCosts(puzzle, [cell]).values()]),
      );
      for (const approximate of [false, true]) {
        const { from, to, moves } = farthestCells(puzzle.grid, {
          start: puzzle.start[0],
          approximate,
        });
        expect(cells).toContainEqual(from);
        expect(referenceCost(puzzle, [from], [to])).toBe(moves);
        expect(moves).toBeGreaterThanOrEqual(approximate ? most / 2 : most);
      }
    }),
    { numRuns: 150 },
  );
});

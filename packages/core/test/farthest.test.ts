import { distanceField, farthestCells, Grid } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { DenseBfs } from '../dist/engines/marking/dense-bfs.js';
import { referenceCost, referenceCosts } from './support/reference.js';
import { allCells, at, key, puzzles, seededRandom } from './support/worlds.js';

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

test('the diameter of a round region is exact, though many cells come close to it', () => {
  const random = seededRandom(2);
  for (let round = 0; round < 12; round++) {
    const size = { rows: 25, cols: 25 };
    // In straight moves, every cell on the rim of a diamond is as far from the centre.
    const isOpen = ({ row, col }) => Math.abs(row - 12) + Math.abs(col - 12) <= 12;
    const open = allCells(size).map(
      (cell) => isOpen(cell) && (key(cell) === '12,12' || random() > 0.12),
    );
    const grid = Grid.fromTiles({ ...size, open });
    const region = [...distanceField(grid, { start: at(12, 12) }).cells()];
    const eccentricityOf = (start) => {
      const field = distanceField(grid, { start });
      return field.at(field.farthest);
    };
    const { from, to, moves } = farthestCells(grid, { start: at(12, 12) });
    expect(moves).toBe(Math.max(...region.map(eccentricityOf)));
    expect(distanceField(grid, { start: from }).at(to)).toBe(moves);
  }
});

test('a ring, on which every cell is an end of a diameter, takes no search for each', () => {
  const side = 300;
  const open = new Uint8Array(side * side).fill(1);
  for (let row = 1; row < side - 1; row++) open.fill(0, row * side + 1, (row + 1) * side - 1);
  const sweeps = vi.spyOn(DenseBfs.prototype, 'order', 'get');
  expect(farthestCells(Grid.fromTiles({ rows: side, cols: side, open })).moves).toBe(
    2 * (side - 1),
  );
  expect(sweeps.mock.calls.length).toBeLessThan(40);
});

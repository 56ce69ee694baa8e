import { bfs, Grid, search, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referenceCost, referenceCosts, walk } from './support/reference.js';
import { allCells, at, key, puzzles, randomTileWorld, seededRandom } from './support/worlds.js';

test('it matches the reference, twice over, and leaves the grid as it was', () => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      const { grid, start, goal } = puzzle;
      const before = [grid.toExits(), allCells(grid).map((cell) => grid.isOpen(cell))];
      const result = solve(grid, { start, goal, solver: bfs });
      expect(result.moves ?? Infinity).toBe(referenceCost(puzzle, start, goal));
      if (result.path) expect(walk(puzzle, result.path, start, goal)).toBe(result.moves);
      expect(JSON.stringify(solve(grid, { start, goal, solver: bfs }))).toBe(
        JSON.stringify(result),
      );
      expect([grid.toExits(), allCells(grid).map((cell) => grid.isOpen(cell))]).toEqual(before);
    }),
    { numRuns: 1000 },
  );
});

test('it visits cells in the textbook order: north, east, south, west', () => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      const steps = [...search(puzzle.grid, { start: puzzle.start, goal: [], solver: bfs })];
      expect(steps.map((step) => key(step.cell))).toEqual([
        ...referenceCosts(puzzle, puzzle.start).keys(),
      ]);
    }),
  );
});

test.each([1024, 1025, 1151, 1152, 1153])('it crosses the seams of a grid %i wide', (cols) => {
  for (const rows of [1, 2, 9]) {
    const world = randomTileWorld({ rows, cols }, rows > 2 ? 0.12 : 0, seededRandom(cols));
    const open = allCells(world.grid).filter(world.isOpen);
    for (const [start, goal] of [
      [open[0], open.at(-1)],
      [open.at(-1), open[0]],
    ]) {
      const result = solve(world.grid, { start, goal, solver: bfs });
      expect(walk(world, result.path, [start], [goal])).toBe(referenceCost(world, [start], [goal]));
      const flood = solve(world.grid, { start, goal: [], solver: bfs });
      expect(flood.visited).toBe(referenceCosts(world, [start]).size);
    }
  }
});

test('a front far larger than the first queue and than one batch loses nothing', () => {
  const side = 2001;
  const grid = Grid.fromTiles({
    rows: side,
    cols: side,
    open: new Uint8Array(side * side).fill(1),
  });
  const start = at(1000, 1000);
  expect(solve(grid, { start, goal: [], solver: bfs }).visited).toBe(side * side);
  expect(solve(grid, { start, goal: at(0, 1900), solver: bfs }).moves).toBe(1900);
});

test('two searches can take turns', () => {
  const { grid } = randomTileWorld({ rows: 40, cols: 40 }, 0, seededRandom(1));
  const runs = [at(39, 39), at(0, 39)].map((goal) =>
    search(grid, { start: at(0, 0), goal, solver: bfs }),
  );
  while (runs.some((run) => run.hasNext())) for (const run of runs) run.advance(7);
  expect(runs.map((run) => run.result.moves)).toEqual([78, 39]);
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Grid } from '@mazeworks/core';
import { MazeFile } from '@mazeworks/disk';
import { backtracker, generate } from '@mazeworks/generators';
import { format } from '@mazeworks/io';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished } from 'vitest';
import { referenceCost, walk } from '../../core/test/support/reference.js';
import { allCells, at, seededRandom, worldOf } from '../../core/test/support/worlds.js';
import { inVersion1 } from '../../io/test/version-1.js';

export const folder = mkdtempSync(join(tmpdir(), 'mazeworks-'));
export const path = join(folder, 'test.maze');
afterAll(() => rmSync(folder, { recursive: true }));

/** With tiles of 16 cells and almost no memory, a small maze is a huge one. */
export const TINY = { scratch: folder, tiny: { side: 16, labelBytes: 1 } };

export async function opened(maze, version = 3, options = TINY) {
  writeFileSync(path, version === 1 ? inVersion1(maze) : format(maze, { format: 'binary' }));
  const file = await MazeFile.open(path, options);
  onTestFinished(() => file.close());
  return file;
}

const WEIGHTS = {
  whole: (random) => 1 + Math.floor(9 * random()),
  free: (random) => Math.floor(1.5 * random()),
  fractions: (random) => Math.ceil(4000 * random()) / 8,
};

function randomGrid({ rows, cols, kind, share, seed }, random) {
  if (kind === 'perfect' || kind === 'braided')
    return generate(backtracker, { rows, cols, seed, braid: kind === 'perfect' ? 0 : share }).grid;
  const open = new Uint8Array(rows * cols).map(
    (_, cell) => cell === 0 || random() < (kind === 'tiles' ? share + 0.05 : 0.97),
  );
  if (kind === 'tiles') return Grid.fromTiles({ rows, cols, open });
  const grid = Grid.walled({ rows, cols });
  const cells = allCells(grid);
  if (kind === 'shaped') cells.forEach((cell, index) => open[index] || grid.setOpen(cell, false));
  for (const cell of cells) {
    for (const next of [at(cell.row + 1, cell.col), at(cell.row, cell.col + 1)])
      if (grid.isOpen(cell) && grid.isOpen(next) && random() < share) grid.link(cell, next);
  }
  return grid;
}

export function randomMaze(recipe) {
  const random = seededRandom(recipe.seed);
  const grid = randomGrid(recipe, random);
  if (recipe.weights) grid.setWeights(allCells(grid).map(() => WEIGHTS[recipe.weights](random)));
  const floor = allCells(grid).filter((cell) => grid.isOpen(cell));
  const some = () =>
    Array.from(
      { length: 1 + Math.floor(1.5 * random()) * 2 },
      () => floor[Math.floor(random() * floor.length)],
    );
  return { grid, starts: some(), goals: some(), some };
}

const side = fc.constantFrom(1, 3, 33, 63, 64, 65, 70, 97);
export const recipes = fc.record({
  rows: side,
  cols: side,
  kind: fc.constantFrom('tiles', 'walls', 'shaped', 'perfect', 'braided'),
  share: fc.constantFrom(0.55, 0.65, 0.8, 1),
  weights: fc.constantFrom(undefined, undefined, ...Object.keys(WEIGHTS)),
  seed: fc.nat(),
});

/** Small tiles, with room for every graph or for none, and with joins that go all the way up or stop at once. */
export const budgets = fc.record({
  side: fc.constantFrom(8, 16, 32),
  mostEdges: fc.constantFrom(60, 1e6),
  graphBytes: fc.constantFrom(1, 3e4, 1e8),
  labelBytes: fc.constantFrom(1, 1e6),
});

/** Holds a result to the plain reference, and walks its path. */
export function expectCheapest(result, grid, starts, goals) {
  const world = { ...worldOf(grid), weight: (cell) => grid.weightAt(cell) };
  expect(result.cost ?? Infinity).toBe(referenceCost(world, starts, goals));
  if (!result.path) return;
  const cells = [...result.path];
  expect(walk(world, cells, starts, goals)).toBe(result.cost);
  const { start, end, length } = result.path;
  expect([start, end, length]).toEqual([cells[0], cells.at(-1), cells.length]);
  expect(result.moves).toBe(cells.length - 1);
}

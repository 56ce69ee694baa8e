// Random questions on grids that are then edited at random.
import { checkPath, dijkstra, Grid, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect } from 'vitest';
import { optionsWith, worldWith } from './features.js';
import { allCells, key, seededRandom } from './worlds.js';

const FEATURES =
  `shape thinWalls weights wideWeights freeGround diagonal cut-corners squeeze wrap blocked costs
  unitSize oneWay portals portalCosts turnCost via severalEnds maxCost`.split(/\s+/);

/** Each has a grid, options of `solve`, and `edit`, which spares the cells that the options name. */
export function changingMaps(sides, { without = [], always = [] } = {}) {
  const side = fc.constantFrom(...sides);
  const features = fc.subarray(
    FEATURES.filter((name) => !without.includes(name)),
    { maxLength: 4 },
  );
  return fc.record({ rows: side, cols: side, features, seed: fc.nat() }).map((recipe) => ({
    ...recipe,
    make: () => makeMap({ ...recipe, features: [...recipe.features, ...always] }),
  }));
}

function makeMap({ rows, cols, features, seed }) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { grid } = worldWith(features, { rows, cols }, random);
  const cells = allCells(grid);
  const open = cells.filter((cell) => grid.isOpen(cell));
  fc.pre(open.length > 0);
  const named = new Set();
  const anyCell = () => {
    const cell = pick(open);
    named.add(key(cell));
    return cell;
  };
  const options = optionsWith(features, grid, anyCell, random);
  const weights = random() < 0.5 && !grid.weighted ? [1] : [1, 2, 9, pick([0, 0.5, 3])];
  function edit() {
    const cell = pick(cells);
    const other = pick(grid.adjacent(cell));
    if (random() < 0.3)
      grid.setWeight(cell, random() < 0.5 ? grid.weightAt(pick(open)) : pick(weights));
    else if (grid.kind === 'tiles' && !named.has(key(cell))) grid.setOpen(cell, random() < 0.7);
    else if (grid.kind === 'walls' && other) grid[random() < 0.7 ? 'link' : 'unlink'](cell, other);
  }
  const fits = (cell) =>
    checkPath(grid, [cell], { unitSize: options.unitSize, wrap: options.wrap }).valid;
  return { grid, options, edit, random, fits, cells };
}

export function expectSameCost(actual, expected) {
  if (Math.abs(actual - expected) <= 1e-10 * expected && expected < Infinity) return;
  expect(actual).toBe(expected);
}

/** Holds a result to Dijkstra's algorithm on a copy of the grid as it stands, and walks its path. */
export function expectCheapestNow(result, { grid, fits }, options) {
  const start = [options.start].flat().filter(fits);
  const expected = start.length > 0 && solve(grid.clone(), { ...options, start, solver: dijkstra });
  expect(result.status).toBe(expected ? expected.status : 'unreachable');
  if (!result.path) return;
  expectSameCost(result.cost, expected.cost);
  const goal = result.status === 'found' ? options.goal : undefined;
  const walked = checkPath(grid, result.path, { ...options, nearest: undefined, start, goal });
  expect(walked).toMatchObject({ valid: true, moves: result.moves });
  expectSameCost(walked.cost, result.cost);
}

/** Patches of ground or of rock, each 16 cells wide. */
export function patchy(side, random, hasWeights) {
  const patches = Array.from({ length: 1024 }, () => Math.floor(5 * random()));
  const kinds = allCells({ rows: side, cols: side }).map(
    ({ row, col }) => patches[32 * (row >> 4) + (col >> 4)],
  );
  const grid = Grid.fromTiles({ rows: side, cols: side, open: kinds });
  if (hasWeights) grid.setWeights(kinds.map((kind) => kind ** 2 || 9));
  return grid;
}

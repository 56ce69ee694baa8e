// Grids large enough for auto to change engines, held to the engine that engines.test.ts holds to the model.
import { spawnSync } from 'node:child_process';
import { checkPath, dijkstra, Grid, jps, search, Searcher, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { terrains } from './support/large.js';
import { at, seededRandom } from './support/worlds.js';

const openGround = (rows, cols) =>
  Grid.fromTiles({ rows, cols, open: new Uint8Array(rows * cols).fill(1) });

function expectCheapest(grid, query, { path, cost }) {
  const expected = solve(grid, { ...query, solver: dijkstra }).cost;
  expect(cost ?? -1).toBeCloseTo(expected ?? -1, 7);
  if (path) expect(checkPath(grid, path, query)).toMatchObject({ valid: true });
}

test('auto is exact whatever it has planned, alone and with a Searcher that has learnt the grid', () => {
  const sizes = fc.constantFrom(
    { rows: 181, cols: 201 },
    { rows: 40, cols: 900 },
    { rows: 60, cols: 60 },
  );
  const palettes = fc.constantFrom(
    [1],
    [1],
    [1, 5, 9],
    [1, 1, 1, 1, 3],
    [0, 2],
    [0.5, 1.25],
    [1, 1e6],
    [0, 0, 0, 0, 255],
  );
  const rules = fc.constantFrom(false, false, true, true, 'cut-corners', 'squeeze');
  fc.assert(
    fc.property(terrains(sizes), palettes, rules, ({ grid, anyCell, seed }, palette, diagonal) => {
      const random = seededRandom(seed);
      grid.setWeights(
        new Float64Array(grid.rows * grid.cols).map(
          () => palette[Math.floor(random() * palette.length)],
        ),
      );
      const searcher = new Searcher(grid);
      for (const [starts, goals] of [
        [1, 1],
        [1, 1],
        [1, 3],
        [1, 1],
        [2, 20],
        [1, 1],
      ]) {
        const [start, goal] = [starts, goals].map((length) => Array.from({ length }, anyCell));
        const query = { start, goal, diagonal };
        expectCheapest(grid, query, random() < 0.3 ? solve(grid, query) : searcher.solve(query));
      }
    }),
    { numRuns: 90 },
  );
});

test('a jump longer than a mark can count is made in parts', () => {
  const grid = openGround(1100, 1700);
  grid.setOpen(at(1098, 1698), false);
  const query = { start: at(0, 0), goal: at(1099, 1699), solver: jps };
  expect(solve(grid, query).moves).toBe(1099 + 1699);
  expect(solve(grid, { ...query, diagonal: true }).cost).toBeCloseTo(1099 * Math.SQRT2 + 600, 7);
});

test('a sealed end costs what it encloses, whichever end it is', () => {
  const grid = openGround(600, 600);
  for (const wall of [at(0, 2), at(1, 2), at(2, 2), at(2, 1), at(2, 0)]) grid.setOpen(wall, false);
  const ends = [at(0, 0), at(599, 400)];
  for (const weights of [null, new Uint8Array(600 * 600).map((_, cell) => 1 + (cell % 9))]) {
    grid.setWeights(weights);
    for (const [start, goal] of [ends, ends.toReversed()]) {
      const { status, visited } = solve(grid, { start, goal });
      expect([status, visited < 100]).toEqual(['unreachable', true]);
    }
  }
});

test('searches under way never share a workspace, and a cancelled one leaves no marks', () => {
  const grid = openGround(40, 40);
  for (let row = 0; row < 39; row++) grid.setOpen(at(row, 20), false);
  const queries = [5, 30].map((row) => ({
    start: at(row, 0),
    goal: at(0, 39),
    diagonal: true,
    solver: jps,
  }));
  const runs = queries.map((query) => search(grid, query));
  while (runs.some((run) => run.hasNext())) for (const run of runs) run.advance(1);
  runs.forEach((run, index) => expectCheapest(grid, queries[index], run.finish()));
  const searcher = new Searcher(grid);
  searcher.search(queries[0]).advance(2);
  expectCheapest(grid, queries[1], searcher.solve(queries[1]));
});

test('a weight that outgrows a byte is kept, and so are the others', () => {
  const grid = openGround(1, 4);
  grid.setWeights([1, 255, 2, 3]);
  const across = () => solve(grid, { start: at(0, 0), goal: at(0, 3) }).cost;
  expect(across()).toBe(260);
  grid.setWeight(at(0, 2), 256.5);
  expect(across()).toBe(514.5);
});

test('nearest finds the closest of very many goals', () => {
  const grid = openGround(60, 120);
  for (let row = 0; row < 60; row++) grid.setOpen(at(row, 60 - (row >> 1)), false);
  const random = seededRandom(3);
  const goal = Array.from({ length: 500 }, () =>
    at(Math.floor(random() * 60), 70 + Math.floor(random() * 50)),
  );
  const gap = ({ row, col }) =>
    Math.min(...goal.map((to) => Math.hypot(to.row - row, to.col - col)));
  const shore = Array.from({ length: 60 }, (_, row) => at(row, 59 - (row >> 1)));
  const { path } = solve(grid, { start: at(59, 0), goal, nearest: true, heuristic: 'euclidean' });
  expect(gap(path.end)).toBe(Math.min(...shore.map(gap)));
});

test('weights and diagonals need no WebAssembly', () => {
  const input = `import { Grid, Searcher } from '@mazeworks/core';
    delete globalThis.WebAssembly;
    const grid = Grid.fromTiles({ rows: 300, cols: 300, open: new Uint8Array(90000).fill(1) });
    const [searcher, ends] = [new Searcher(grid), { start: { row: 0, col: 0 }, goal: { row: 299, col: 299 } }];
    for (let query = 0; query < 9; query++) searcher.solve({ ...ends, diagonal: true });
    const { moves } = searcher.solve({ ...ends, diagonal: true });
    grid.setWeights(new Uint8Array(90000).fill(7).fill(1, 0, 1));
    console.log(moves, searcher.solve(ends).cost);`;
  const options = { input, cwd: new URL('..', import.meta.url), encoding: 'utf8' };
  expect(spawnSync(process.execPath, ['--input-type=module'], options).stdout).toBe(
    `299 ${598 * 7}\n`,
  );
});

// Grids of several patches with patchy weights, which is where the kernel, its estimates and derived grids are at work.
import { readFileSync } from 'node:fs';
import {
  astar,
  auto,
  bfs,
  checkPath,
  distanceField,
  flowField,
  Grid,
  loadIndex,
  prepare,
  search,
  Searcher,
  solve,
} from '@mazeworks/core';
import { ENGINES, solverWith } from '@mazeworks/core/internal/engines';
import { expect, test } from 'vitest';
import { expectError } from './support/reference.js';
import { modelOf } from './support/rules.js';
import { allCells, at, seededRandom, worldOf } from './support/worlds.js';

const alone = (name) =>
  solverWith({ ...auto, name }, { engines: ENGINES.filter((it) => it.name === name) });
const PALETTES = [[1, 1.5, 3, 8], [0.5, 4, 4.5, 5], [2, 3, 200], [1, 1.001, 1.002], [1]];
const RULES = [false, true, 'cut-corners', 'squeeze'];

/** Overlapping rectangles of ground and of rock, some of them one cell thin. */
function landscape(seed, rows = 20 + (seed % 23), cols = 120 + ((seed * 7) % 31)) {
  const random = seededRandom(seed + 1);
  const below = (limit) => Math.floor(random() * limit);
  const palette = PALETTES[seed % PALETTES.length];
  const weights = new Float64Array(rows * cols).fill(palette.at(-1));
  const open = new Uint8Array(rows * cols).fill(1);
  for (let count = (rows * cols) / 130; count > 0; count--) {
    const [plane, value, most] = below(3)
      ? [weights, palette[below(palette.length)], 16]
      : [open, 0, 10];
    const [top, left, height, width] = [below(rows), below(cols), 1 + below(most), 1 + below(most)];
    for (let row = top; row < Math.min(rows, top + height); row++)
      plane.fill(value, row * cols + left, row * cols + Math.min(cols, left + width));
  }
  const grid = Grid.fromTiles({ rows, cols, open });
  grid.setWeights(weights);
  const anyCell = (fits = (cell) => grid.isOpen(cell)) => {
    const cell = at(below(rows), below(cols));
    return fits(cell) ? cell : anyCell(fits);
  };
  return { grid, anyCell, palette, diagonal: RULES[seed % RULES.length] };
}

/** Bellman and Ford on the test model. It gives the cost to a cell, or with `isBackward` from it. */
function referenceField(grid, rules, ends, isBackward = false) {
  const world = {
    ...worldOf(grid),
    diagonal: rules.diagonal === true ? 'no-cutting' : rules.diagonal,
    weight: (cell) => grid.weightAt(cell),
  };
  const { fits, moves } = modelOf(world, rules);
  const index = ({ row, col }) => row * grid.cols + col;
  const edges = allCells(grid).map(() => []);
  for (const from of allCells(grid).filter(fits)) {
    for (const { cell, cost } of moves({ cell: from, facing: -1 }))
      edges[index(isBackward ? cell : from)].push([index(isBackward ? from : cell), cost]);
  }
  const costs = new Float64Array(edges.length).fill(Infinity);
  const queue = ends.filter(fits).map(index);
  for (const end of queue) costs[end] = 0;
  for (const from of queue) {
    for (const [to, cost] of edges[from])
      if (costs[from] + cost < costs[to] - 1e-10)
        costs[queue[queue.push(to) - 1]] = costs[from] + cost;
  }
  return Object.assign((cell) => costs[index(cell)], { fits });
}

const isClose = (a, b) => a === b || Math.abs(a - b) < 1e-7;
function expectCheapest(grid, { cost, path }, options, cheapest) {
  const most = cheapest * (1 + (options.tolerance ?? 0)) + 1e-7;
  expect(cost ?? Infinity).toSatisfy((it) => it >= cheapest - 1e-7 && it <= most);
  if (path) expect(checkPath(grid, path, options).cost).toBeCloseTo(cost, 7);
}
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(seeds(20))(
  'the kernel is exact or within its tolerance, alone, with a Searcher and with landmarks (%i)',
  (seed) => {
    const { grid, anyCell, diagonal } = landscape(seed);
    const solver = alone('best-first-wasm');
    const searcher = new Searcher(grid);
    const index = loadIndex(
      grid,
      prepare(grid, { diagonal, maxMemory: 100 * grid.rows * grid.cols }).toBytes(),
    );
    const start = anyCell();
    const costTo = referenceField(grid, { diagonal }, [start]);
    const field = distanceField(grid, { start, diagonal });
    expect(allCells(grid).filter((cell) => !isClose(field.at(cell), costTo(cell)))).toEqual([]);
    for (let query = 0; query < 40; query++) {
      const goal = Array.from({ length: query % 5 ? 1 : 3 }, () => anyCell());
      const options = { start, goal, diagonal, solver, tolerance: [0, 0, 0.01, 0.2][query % 4] };
      for (const result of [solve(grid, options), searcher.solve(options)])
        expectCheapest(grid, result, options, Math.min(...goal.map(costTo)));
      expect(isClose(index.distance(start, goal[0]), costTo(goal[0]))).toBe(true);
    }
    for (let edit = 0; edit < 60; edit++) {
      grid.setOpen(
        anyCell((cell) => cell.col !== start.col),
        edit % 2 === 0,
      );
      grid.setWeight(anyCell(), 0.75);
    }
    const edited = referenceField(grid, { diagonal }, [start]);
    for (const goal of seeds(10).map(() => anyCell()))
      expectCheapest(
        grid,
        searcher.solve({ start, goal, diagonal, solver }),
        { diagonal },
        edited(goal),
      );
  },
);

test.each(seeds(12))(
  'units of any size and costs get the paths and flow fields of the model (%i)',
  (seed) => {
    const { grid, anyCell, palette, diagonal } = landscape(seed, 18, 60);
    const searcher = new Searcher(grid);
    const unit = {
      diagonal,
      unitSize: [1, 2, { rows: 1, cols: 3 }][seed % 3],
      costs: [{}, { [palette[0]]: 5, [palette.at(-1)]: 0.25 }, { [palette.at(1) ?? 2]: Infinity }][
        Math.floor(seed / 2) % 3
      ],
    };
    for (const count of [6, 0, 4]) {
      const rules = { ...unit, blocked: seeds(count).map(() => anyCell()) };
      const goal = anyCell();
      const costFrom = referenceField(grid, rules, [goal], true);
      const field = flowField(grid, { ...rules, goal });
      expect(allCells(grid).filter((cell) => !isClose(field.costAt(cell), costFrom(cell)))).toEqual(
        [],
      );
      for (const start of [
        ...rules.blocked.filter(costFrom.fits),
        ...seeds(8).map(() => anyCell(costFrom.fits)),
      ]) {
        const options = { ...rules, start, goal };
        expectCheapest(grid, searcher.solve(options), options, costFrom(start));
        expect(searcher.connected(start, goal, rules)).toBe(costFrom(start) < Infinity);
        const followed = [start];
        for (let next; (next = field.next(followed.at(-1)));) followed.push(next);
        if (costFrom(start) < Infinity)
          expectCheapest(
            grid,
            { cost: field.costAt(start), path: followed },
            options,
            costFrom(start),
          );
      }
    }
  },
);

const plain = (side) =>
  Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side * side).fill(1) });

test('a large unit pays the greatest weight under it, and costs replace stored weights', () => {
  const grid = plain(4);
  grid.setWeight(at(1, 3), 9);
  const ends = { start: at(0, 0), goal: at(0, 2) };
  const costWith = (rules) => solve(grid, { ...ends, ...rules }).cost;
  expect([2, { rows: 1, cols: 2 }].map((unitSize) => costWith({ unitSize }))).toEqual([10, 2]);
  expect([3, Infinity].map((cost) => costWith({ unitSize: 2, costs: { 9: cost } }))).toEqual([
    4,
    null,
  ]);
  expect(costWith({ cost: 7 })).toBe(2);
  for (const costs of [[1, 2], { swamp: 1 }, { 3: -1 }, { 3: NaN }])
    expectError(() => costWith({ costs }), 'invalid-option', 'cost');
});

test.each([auto, astar])(
  '$name settles a walled-in or blocked goal in a handful of visits',
  (solver) => {
    const grid = plain(300);
    const [start, goal] = [at(150, 150), at(150, 153)];
    const ring = grid.neighbors(goal);
    for (const rules of [{}, { diagonal: true }, { costs: { 1: 2.5 } }]) {
      const ask = (more) => solve(grid, { start, goal, solver, ...rules, ...more });
      const results = [
        ask({ blocked: ring }),
        ask({ blocked: [goal], nearest: true }),
        ask({ blocked: ring, nearest: true }),
      ];
      expect(results.map(({ status, path }) => [status, path?.end])).toEqual([
        ['unreachable', undefined],
        ['partial', at(150, 152)],
        ['partial', expect.toBeOneOf([at(150, 151), at(149, 152), at(151, 152)])],
      ]);
      expect(Math.max(...results.map(({ visited }) => visited))).toBeLessThan(200);
    }
    for (const cell of ring) grid.setOpen(cell, false);
    expect(solve(grid, { start, goal, solver }).visited).toBeLessThan(200);
  },
);

test.each([auto, astar, bfs])(
  '$name keeps to maxVisited, and with nearest gives the best so far',
  (solver) => {
    const grid = plain(100);
    const options = { start: at(0, 0), goal: at(99, 99), solver, maxVisited: 50 };
    expect(solve(grid, options)).toMatchObject({ status: 'gave-up', visited: 50, path: null });
    const run = search(grid, { ...options, nearest: true });
    const furthest = Math.max(...[...run].map(({ cell }) => cell.row + cell.col));
    expect(run.result).toMatchObject({ status: 'partial', visited: 50, moves: furthest });
    expect(solve(grid, { ...options, maxVisited: 1e4 }).moves).toBe(198);
  },
);

test('connected follows edits and the rule for corners', () => {
  const grid = plain(2);
  const searcher = new Searcher(grid);
  const ask = () =>
    [false, true, 'squeeze'].map((diagonal) =>
      searcher.connected(at(0, 0), at(1, 1), { diagonal }),
    );
  expect(ask()).toEqual([true, true, true]);
  for (const cell of [at(0, 1), at(1, 0)]) grid.setOpen(cell, false);
  expect([ask(), searcher.connected(at(0, 0), at(0, 1))]).toEqual([[false, false, true], false]);
});

test('a stored index with landmarks opens', () => {
  const { grid, anyCell } = landscape(0, 12, 20);
  const index = loadIndex(
    grid,
    readFileSync(new URL('fixtures/landmarks-v2.index', import.meta.url)),
  );
  const [start, goal] = [anyCell(), anyCell()];
  expect(index.form).toBe('landmarks');
  expect(index.distance(start, goal)).toBeCloseTo(
    referenceField(grid, { diagonal: true }, [start])(goal),
    9,
  );
});

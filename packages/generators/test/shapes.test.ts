import {
  analyze,
  checkPath,
  distanceField,
  farthestCells,
  flowField,
  search,
  Searcher,
  shapes,
  shareGrid,
  shortestPaths,
  simplePaths,
  smooth,
  solve,
  solvers,
} from '@mazeworks/core';
import { carve, generate, generators, wilson } from '@mazeworks/generators';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { allCells, key, tileWorld } from '../../core/test/support/worlds.js';
import { digest } from './support.js';

const GENERAL = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
];
const KINDS = [
  ...shapes.filter((shape) => shape !== 'square').map((shape) => ({ shape, levels: 1 })),
  ...shapes.map((shape) => ({ shape, levels: 3 })),
];
const sized = (kind, rows, cols) => ({
  ...kind,
  rows,
  cols: kind.shape === 'circle' ? undefined : cols,
});
const openCells = (grid) => allCells(grid).filter((cell) => grid.isOpen(cell));
const passagesOf = (grid) =>
  openCells(grid).flatMap((cell) =>
    grid
      .neighbors(cell)
      .filter((next) => key(cell) < key(next))
      .map((next) => [cell, next]),
  );

/** Relaxes moves until none improves, knowing only `neighbors` and `weightAt`. */
function costsFrom(grid, start) {
  const costs = new Map([[key(start), 0]]);
  for (const queue = [start]; queue.length > 0;) {
    const cell = queue.shift();
    for (const next of grid.neighbors(cell)) {
      const cost = costs.get(key(cell)) + grid.weightAt(next);
      if (cost >= (costs.get(key(next)) ?? Infinity)) continue;
      costs.set(key(next), cost);
      queue.push(next);
    }
  }
  return costs;
}

function walk(grid, path) {
  const cells = [...path];
  cells.slice(1).forEach((cell, at) => expect(grid.neighbors(cells[at])).toContainEqual(cell));
  return cells.slice(1).reduce((cost, cell) => cost + grid.weightAt(cell), 0);
}

/** Opens every wall that a generator may carve, which leaves out most places for a stair. */
function allPassages(options) {
  const grid = carve(wilson, options).grid.clone();
  for (const a of openCells(grid)) {
    for (const b of openCells(grid)) {
      try {
        grid.link(a, b);
      } catch (error) {
        expect(error.code).toBe('not-adjacent');
      }
    }
  }
  return grid;
}

/** Kirchhoff's theorem: a cofactor of the Laplacian counts the spanning trees. */
function countTrees(grid) {
  const cells = openCells(grid).slice(1);
  const matrix = cells.map((a) =>
    cells.map((b) =>
      a === b ? grid.neighbors(a).length : -grid.neighbors(a).map(key).includes(key(b)),
    ),
  );
  matrix.forEach((pivot, at) => {
    for (const row of matrix.slice(at + 1)) {
      const factor = row[at] / pivot[at];
      row.forEach((_, col) => (row[col] -= factor * pivot[col]));
    }
  });
  return Math.round(matrix.reduce((product, row, at) => product * row[at], 1));
}

describe.each(KINDS)('$shape with $levels levels', (kind) => {
  const recipes = fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 9 }), fc.nat())
    .map(([rows, cols, seed]) => ({ ...sized(kind, rows, cols), seed }));

  test('a perfect maze has one component and a passage fewer than cells, stepped or not', () => {
    fc.assert(
      fc.property(recipes, fc.constantFrom(...GENERAL), fc.boolean(), (recipe, name, isMasked) => {
        const masked = isMasked && { ...sized(kind, 9, 12), mask: tileWorld('#../.../..#').grid };
        const maze = generate(generators[name], { ...recipe, ...masked });
        const cells = openCells(maze.grid).length;
        expect(passagesOf(maze.grid)).toHaveLength(cells - 1);
        expect(costsFrom(maze.grid, maze.starts[0]).size).toBe(cells);
        expect(analyze(maze)).toMatchObject({ openCells: cells, perfect: true, solvable: true });
        const carving = carve(generators[name], { ...recipe, ...masked });
        for (const { cell } of carving)
          if (!carving.grid.isOpen(cell)) throw new Error('a step is off the maze');
        expect(passagesOf(carving.grid)).toEqual(passagesOf(maze.grid));
      }),
      { numRuns: 30 },
    );
  });

  test('every general solver walks a legal path, and an exact one the cheapest', () => {
    const general = Object.values(solvers).filter((solver) => solver.shapes);
    fc.assert(
      fc.property(recipes, fc.constantFrom(undefined, 9), fc.nat(), (recipe, maxWeight, pick) => {
        const { grid, starts } = generate(generators.kruskal, { ...recipe, braid: 1, maxWeight });
        const costs = costsFrom(grid, starts[0]);
        const goal = openCells(grid)[pick % costs.size];
        const route = { start: starts[0], goal };
        for (const solver of general.filter(({ weights }) => weights || !maxWeight)) {
          const { path, cost } = solve(grid, { ...route, solver });
          expect([path.start, path.end, walk(grid, path)]).toEqual([starts[0], goal, cost]);
          if (solver.shortest) expect(cost, solver.name).toBe(costs.get(key(goal)));
          expect(checkPath(grid, path, route).valid).toBe(true);
        }
        expect(new Searcher(grid).solve(route).cost).toBe(costs.get(key(goal)));
        expect(distanceField(grid, route).at(goal)).toBe(costs.get(key(goal)));
        expect(flowField(grid, route).costAt(starts[0])).toBe(costs.get(key(goal)));
        const [cheapest] = shortestPaths(grid, route);
        const [any] = simplePaths(grid, route);
        expect([walk(grid, cheapest.path), walk(grid, any.path)]).toEqual([
          costs.get(key(goal)),
          any.cost,
        ]);
      }),
      { numRuns: 12 },
    );
  });

  test('braiding leaves fewer dead ends, and the farthest pair is the longest shortest path', () => {
    const recipe = { ...sized(kind, 4, 5), seed: 3 };
    const maze = generate(generators.prim, { ...recipe, braid: 1, farthest: true });
    expect(analyze(maze).deadEnds).toBeLessThan(
      analyze(generate(generators.prim, recipe)).deadEnds / 2,
    );
    const longest = Math.max(
      ...openCells(maze.grid).flatMap((cell) => [...costsFrom(maze.grid, cell).values()]),
    );
    expect([analyze(maze).moves, farthestCells(maze.grid).moves]).toEqual([longest, longest]);
  });

  test('a step lists the neighbours of its cell', () => {
    const { grid, starts, goals } = generate(wilson, { ...sized(kind, 3, 4), seed: 1 });
    for (const { cell, jumps } of search(grid, { start: starts, goal: goals, solver: solvers.bfs }))
      expect(jumps).toEqual(grid.neighbors(cell));
  });

  test('a seed keeps its maze', () => {
    const prints = GENERAL.map((name) => {
      const { grid, starts, goals } = generate(generators[name], {
        ...sized(kind, 6, 7),
        seed: 1,
        braid: 0.3,
      });
      return digest(JSON.stringify([passagesOf(grid), starts, goals]));
    });
    expect(prints.join(' ')).toMatchSnapshot();
  });
});

test.each([
  { shape: 'hex', rows: 2, cols: 3 },
  { shape: 'triangle', rows: 2, cols: 5 },
  { shape: 'circle', rows: 2 },
  { shape: 'weave', rows: 3, cols: 3 },
  { rows: 2, cols: 2, levels: 2 },
])('Wilson is uniform on %o', (options) => {
  const trees = countTrees(allPassages(options));
  const counts = new Map();
  for (let seed = 0; seed < 40 * trees; seed++) {
    const tree = JSON.stringify(passagesOf(generate(wilson, { ...options, seed }).grid));
    counts.set(tree, (counts.get(tree) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 40) ** 2 / 40, 0);
  expect(counts.size).toBe(trees);
  expect(chiSquared).toBeLessThan(trees + 4 * Math.sqrt(2 * trees));
});

test('inner cells have as many neighbours as their shape has sides', () => {
  const most = (options) =>
    Math.max(
      ...((grid) => openCells(grid).map((cell) => grid.neighbors(cell).length))(
        allPassages(options),
      ),
    );
  expect(['hex', 'triangle', 'weave'].map((shape) => most({ shape, rows: 4, cols: 4 }))).toEqual([
    6, 3, 4,
  ]);
});

test('what needs square cells is refused by name', () => {
  const { grid, starts, goals } = generate(wilson, { shape: 'hex', rows: 3, cols: 3 });
  const route = { start: starts, goal: goals };
  for (const name of Object.keys(generators).filter((name) => !GENERAL.includes(name)))
    expectError(
      () => generate(generators[name], { shape: 'circle', rows: 3 }),
      'unsupported',
      name,
    );
  for (const name of ['jps', 'left-hand', 'right-hand'])
    expectError(() => solve(grid, { ...route, solver: solvers[name] }), 'unsupported', name);
  for (const rule of [{ diagonal: true }, { wrap: true }, { unitSize: 2 }, { turnCost: 1 }])
    expectError(() => solve(grid, { ...route, ...rule }), 'unsupported', 'the shape hex');
  for (const action of [shareGrid, (grid) => smooth(grid, starts)])
    expectError(() => action(grid), 'unsupported', 'the shape hex');
  expectError(
    () => generate(wilson, { shape: 'circle', rows: 3, cols: 3 }),
    'invalid-size',
    'rings',
  );
});

test('a mask scales to the size asked for, and keeps its proportions', () => {
  const { grid } = generate(wilson, { mask: tileWorld('#../...').grid, rows: 8 });
  expect([grid.rows, grid.cols]).toEqual([8, 12]);
  for (const cell of allCells(grid)) expect(grid.isOpen(cell)).toBe(cell.row >= 4 || cell.col >= 4);
});

test('a finished maze with levels takes a stair in any cell', () => {
  const { grid } = generate(generators.prim, { rows: 5, cols: 6, levels: 2, seed: 1 });
  for (let place = 0; place < 30; place++) {
    const [below, above] = [0, 5].map((top) => ({
      row: top + Math.floor(place / 6),
      col: place % 6,
    }));
    grid.link(below, above);
    expect(grid.neighbors(above)).toContainEqual(below);
  }
});

// No function ignores an option that another one knows.
import * as core from '@mazeworks/core';
import { describe, expect, test } from 'vitest';
import { expectError } from './support/reference.js';
import { allCells, at, tileWorld } from './support/worlds.js';

const { Grid, MazeError, Searcher, solve } = core;
const { grid } = tileWorld('...../...../...../...../.....');
const [start, goal] = [at(0, 0), at(3, 3)];
const ends = { start, goal };
const maze = { grid, starts: [start], goals: [goal] };
const cells = allCells(grid);
/** A plain one, and three that need diagonals, wrapping and a portal. */
const paths = ['00 01 02 03 13 23 33', '00 11 22 33', '00 04 03 43 33', '00 33'].map((path) =>
  path.split(' ').map(([row, col]) => at(Number(row), Number(col))),
);

/** Each changes the cheapest way between the ends. */
const OPTIONS = {
  diagonal: true,
  unitSize: 3,
  wrap: true,
  blocked: [at(0, 1), at(1, 0)],
  portals: [{ from: start, to: goal }],
  oneWay: [{ cell: start, direction: 'north' }],
  turnCost: 5,
  heading: 'bogus',
  via: [at(4, 0)],
  maxCost: 2,
  signal: AbortSignal.abort(),
  weights: cells.map(() => 2),
  shape: 'hex',
  levels: 5,
  threads: 2,
  maxStates: 1,
  minMoves: 50,
};

const CALLS = {
  solve: (more) => solve(grid, { ...ends, ...more }).cost,
  search: (more) => core.search(grid, { ...ends, ...more }).finish().cost,
  explain: (more) => core.explain(grid, { ...ends, ...more }).finish().cost,
  'a query of a Searcher': (more) => new Searcher(grid).solve({ ...ends, ...more }).cost,
  'the defaults of a Searcher': (more) => new Searcher(grid, more).solve(ends).cost,
  distanceField: (more) => core.distanceField(grid, { start, ...more }).at(goal),
  flowField: (more) => core.flowField(grid, { goal, ...more }).costAt(start),
  analyze: (more) => core.analyze(maze, more),
  checkPath: (more) => paths.map((path) => core.checkPath(grid, path, { ...ends, ...more })),
  countShortestPaths: (more) => String(core.countShortestPaths(grid, { ...ends, ...more })),
  shortestPaths: (more) => [...core.shortestPaths(grid, { ...ends, ...more })].length,
  simplePaths: (more) => core.simplePaths(grid, { ...ends, ...more }).next().value,
  adjacencyList: (more) => [...core.adjacencyList(grid, more)],
  farthestCells: (more) => core.farthestCells(grid, more),
  prepare: (more) => core.prepare(grid, more).distance(start, goal),
  'Grid.walled': (more) => Grid.walled({ rows: 5, cols: 5, ...more }).adjacent(at(1, 1)),
  solveStates: (more) =>
    core.solveStates({ starts: [0], next: (n) => [[n + 1, 1]], isGoal: (n) => n === 6, ...more })
      .cost,
};
for (const [name, solver] of Object.entries(core.solvers)) {
  CALLS[name] = (more) => {
    const run = core.search(grid, { ...ends, solver, ...more });
    return [[...run], run.result];
  };
}

describe.each(Object.entries(CALLS))('%s', (_, call) => {
  test('honours each option, or refuses it by name', () => {
    const plain = JSON.stringify(call({}));
    const ignored = Object.entries(OPTIONS).filter(([name, value]) => {
      try {
        return JSON.stringify(call({ [name]: value })) === plain;
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        return !(name === 'signal' && error.code === 'cancelled') && !error.message.includes(name);
      }
    });
    expect(ignored.map(([name]) => name)).toEqual([]);
  });

  test("takes the caller's own record among its options", () => {
    const record = { name: 'orc', hp: 7, level: 3, speed: 2, color: 'green', path: [] };
    expect(JSON.stringify(call(record))).toBe(JSON.stringify(call({})));
  });
});

test('maxCost bounds the answer and the work', () => {
  const large = Grid.fromTiles({ rows: 500, cols: 500, open: new Uint8Array(250_000).fill(1) });
  const route = { start: at(250, 250), goal: at(254, 254) };
  for (const solver of [core.auto, core.bfs, core.dijkstra, core.astar]) {
    expect(solve(large, { ...route, solver, maxCost: 8 }).cost).toBe(8);
    const { status, visited } = solve(large, { ...route, solver, maxCost: 7 });
    expect(status).toBe('unreachable');
    // The cells within seven moves.
    expect(visited).toBeLessThanOrEqual(2 * 7 * 8 + 1);
  }
});

test('refusals say what to do', () => {
  expectError(() => solve(grid, { ...ends, weights: [1] }), 'unsupported', 'setWeights');
  expectError(() => solve(grid, { ...ends, signal: AbortSignal.abort() }), 'cancelled');
});

test("a query's own options win over a Searcher's defaults, which are copied", () => {
  const blocked = [goal];
  const searcher = new Searcher(grid, { diagonal: true, blocked });
  blocked.pop();
  expect(searcher.solve(ends).status).toBe('unreachable');
  expect(searcher.solve({ ...ends, blocked: [] }).moves).toBe(3);
  expect(searcher.solve({ ...ends, blocked: [], diagonal: false }).moves).toBe(6);
});

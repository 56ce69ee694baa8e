import { Grid, MazeError, search, solve } from '@mazeworks/core';
import { expect, test } from 'vitest';
import { expectError } from './support/reference.js';
import { at, tileWorld } from './support/worlds.js';

const corner = at(0, 0);

test('a path of 7 cells is 6 moves', () => {
  const grid = Grid.fromMatrix(
    [
      [1, 0, 1, 1],
      [1, 1, 1, 0],
      [0, 1, 0, 1],
      [1, 1, 1, 1],
    ],
    { wall: 0 },
  );
  const result = solve(grid, { start: corner, goal: at(3, 3) });
  expect(result).toMatchObject({ status: 'found', moves: 6, cost: 6 });
  expect(result.path).toMatchObject({ length: 7, start: corner, end: at(3, 3) });
  expect([...result.path]).toEqual([
    corner,
    at(1, 0),
    at(1, 1),
    at(2, 1),
    at(3, 1),
    at(3, 2),
    at(3, 3),
  ]);
});

test('a start that is the goal is 0 moves', () => {
  const result = solve(Grid.walled({ rows: 1, cols: 1 }), { start: corner, goal: corner });
  expect([result.status, result.moves, [...result.path]]).toEqual(['found', 0, [corner]]);
});

test('no path is a result', () => {
  const result = solve(tileWorld('..#.').grid, { start: corner, goal: at(0, 3) });
  expect(result).toMatchObject({ status: 'unreachable', moves: null, path: null, visited: 2 });
});

test('a run says what each step did, and hasNext does no work', () => {
  const run = search(tileWorld('../#.').grid, { start: corner, goal: at(1, 1) });
  expect([run.hasNext(), run.hasNext(), run.visited, run.result]).toEqual([
    true,
    true,
    0,
    undefined,
  ]);
  expect(run.next()).toEqual({ action: 'visit', cell: corner, moves: ['east'] });
  expect(run.next()).toEqual({ action: 'visit', cell: at(0, 1), moves: ['south', 'west'] });
  expect(run.advance(1000)).toBe(1);
  expect([run.hasNext(), run.steps, run.result.moves]).toEqual([false, 3, 2]);
  expectError(() => run.next(), 'no-more-steps');
});

test('misuse is a typed error that names the value', () => {
  const { grid } = tileWorld('.#');
  expect(() => solve(grid, { start: at(0, 1), goal: corner })).toThrow(MazeError);
  expectError(() => solve(grid, { start: at(0, 1), goal: corner }), 'start-on-wall', '0,1');
  expectError(() => solve(grid, { start: corner, goal: at(0, 1) }), 'goal-on-wall', '0,1');
  expectError(() => solve(grid, { start: at(-1, 0), goal: corner }), 'start-off-grid', '-1,0');
  expectError(() => solve(grid, { start: corner, goal: at(0, 2) }), 'goal-off-grid', '0,2');
  expectError(() => solve(grid, { start: at(0.5, 0), goal: corner }), 'invalid-start', '0.5');
  expectError(() => solve(grid, { start: [0, 0], goal: corner }), 'invalid-start', '{ row, col }');
  expectError(() => solve(grid, { start: [], goal: corner }), 'invalid-start');
  expectError(() => solve(grid, { start: corner }), 'invalid-goal');
  expectError(() => solve(grid), 'invalid-option', '{ start, goal }');
  expectError(
    () => solve(grid, { start: corner, goal: corner, solver: { name: 'mine', begin() {} } }),
    'invalid-option',
    "mine's begin",
  );
  expectError(
    () => solve(grid, { start: corner, goal: corner, solver: 'bfs' }),
    'invalid-option',
    'bfs',
  );
  expectError(() => solve([[0]], { start: corner, goal: corner }), 'invalid-option', 'Grid');
  expectError(
    () => search(grid, { start: corner, goal: corner }).advance(-1),
    'invalid-option',
    '-1',
  );
});

test('editing the grid stops a search that is under way', () => {
  const { grid } = tileWorld('....');
  const run = search(grid, { start: corner, goal: at(0, 3) });
  run.next();
  grid.setOpen(at(0, 2), false);
  expectError(() => run.next(), 'grid-changed');
});

test.each([
  ['no-path', [at(0, 0)], 'invalid-option', 'no-path'],
  ['found', [[0, 0]], 'invalid-path', '{ row, col }'],
  ['found', undefined, 'invalid-path', 'must list cells'],
])(
  'a solver that ends as %s with the path %j is told what is wrong',
  (status, path, code, cause) => {
    const solver = { name: 'mine', begin: () => ({ status, visited: 1, path: () => path }) };
    expectError(
      () => solve(tileWorld('..').grid, { start: at(0, 0), goal: at(0, 1), solver }),
      code,
      cause,
    );
  },
);

test.each([0, -1, NaN, undefined])(
  'a solver whose advance returns %s while it runs is stopped',
  async (taken) => {
    const solver = {
      name: 'mine',
      begin: () => ({ status: 'running', visited: 0, advance: () => taken }),
    };
    for (const nearest of [false, true]) {
      const run = () =>
        search(tileWorld('..').grid, { start: corner, goal: at(0, 1), solver, nearest });
      expectError(() => run().finish(), 'invalid-option', "mine's advance");
      expectError(() => run().next(), 'invalid-option', "mine's advance");
      await expect(run().finishAsync()).rejects.toThrow("mine's advance");
    }
  },
);

test('a solver may end without a step, and hears when its steps are not wanted', () => {
  const calls = [];
  const begin = ({ starts }) => ({
    status: 'running',
    visited: 0,
    skipSteps: () => calls.push('skip'),
    advance() {
      calls.push('advance');
      this.status = 'found';
      return 0;
    },
    path: () => starts,
  });
  const query = { start: corner, goal: corner, solver: { name: 'mine', begin } };
  expect(solve(tileWorld('.').grid, query).moves).toBe(0);
  expect(calls).toEqual(['skip', 'advance']);
});

test.each([
  [{ diagonals: true }, 'diagonal'],
  [{ allowDiagonal: true }, 'diagonal'],
  [{ allowDiagonals: true }, 'diagonal'],
  [{ diagonal_movement: 1 }, 'diagonal'],
  [{ Diagonal: true }, 'diagonal'],
  [{ diagnol: true }, 'diagonal'],
  [{ topology: 8 }, 'diagonal'],
  [{ diagonal: true, dontCrossCorners: false }, 'diagonal with a rule'],
  [{ diagonal: true, corners: 'squeeze' }, 'diagonal with a rule'],
  [{ hueristic: 'octile' }, 'heuristic'],
  [{ closest: true }, 'nearest'],
  [{ algorithm: 'astar' }, 'solver'],
  [{ sovler: {} }, 'solver'],
  [{ goal: undefined, end: corner }, 'goal'],
  [{ start: undefined, starts: [corner] }, 'start'],
])('%j is refused, with the right name', (options, right) => {
  const query = { start: corner, goal: corner, ...options };
  expectError(() => solve(tileWorld('.').grid, query), 'invalid-option', `use ${right}`);
});

test("the fields of a maze, a problem or a caller's own record pass", () => {
  const { grid } = tileWorld('..');
  const maze = { grid, starts: [corner], goals: [], openings: [], algorithm: 'prim', seed: 1 };
  const record = {
    id: 7,
    solved: false,
    dialog: 'x',
    source: 'a.scen',
    to: 'B',
    corners: [corner],
    cost: 1,
  };
  expect(solve(grid, { ...maze, ...record, start: corner, goal: at(0, 1) }).moves).toBe(1);
});

import { Grid, search, Searcher, solve, solvers } from '@mazeworks/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  expectError,
  movesFrom,
  referenceCost,
  referenceCosts,
  walk,
} from './support/reference.js';
import { allCells, at, key, puzzlesFor, tileWorld } from './support/worlds.js';

const OFFSETS = {
  north: [-1, 0],
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
  northeast: [-1, 1],
  southeast: [1, 1],
  southwest: [1, -1],
  northwest: [-1, -1],
};

function expectRightAnswer(puzzle, solver, result) {
  const { start, goal } = puzzle;
  const best = referenceCost(puzzle, start, goal);
  if (!result.path) {
    expect(result.status).toBe(solver.complete ? 'unreachable' : 'gave-up');
    if (solver.complete) expect(best).toBe(Infinity);
    return;
  }
  expect([result.status, result.moves]).toEqual(['found', result.path.length - 1]);
  expect(walk(puzzle, result.path, start, goal)).toBeCloseTo(result.cost, 9);
  if (solver.shortest) expect(result.cost).toBeCloseTo(best, 9);
}

describe.each(Object.entries(solvers))('%s', (name, solver) => {
  const ask = ({ start, goal, diagonal }) => ({ start, goal, diagonal, solver });

  test('keeps its promises', () => {
    expect(solver.name).toBe(name);
    fc.assert(
      fc.property(
        puzzlesFor(solver),
        fc.constantFrom(undefined, 'euclidean', 'octile'),
        (puzzle, heuristic) => {
          expectRightAnswer(puzzle, solver, solve(puzzle.grid, { ...ask(puzzle), heuristic }));
        },
      ),
      { numRuns: 1000 },
    );
  });

  test('keeps them across several words of tiles, and with more goals than it estimates singly', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          puzzlesFor(solver, { side: 70, ends: 1 }),
          puzzlesFor(solver, { side: 30, ends: 40 }),
        ),
        (puzzle) => {
          const few = { ...puzzle, start: puzzle.start.slice(0, 1) };
          expectRightAnswer(few, solver, solve(puzzle.grid, ask(few)));
        },
      ),
      { numRuns: name === 'jps' ? 150 : 20 },
    );
  });

  test('takes the same steps to the same result however they are split', () => {
    fc.assert(
      fc.property(
        puzzlesFor(solver, { side: 8 }),
        fc.integer({ min: 1, max: 20 }),
        fc.boolean(),
        (puzzle, budget, nearest) => {
          const options = { ...ask(puzzle), nearest };
          const stepped = search(puzzle.grid, options);
          const steps = [...stepped];
          const batched = search(puzzle.grid, options);
          while (batched.advance(budget) === budget && batched.hasNext()) {
            expect(batched.next()).toEqual(steps[batched.steps - 1]);
          }
          expect(batched.steps).toBe(steps.length);
          const whole = JSON.stringify(solve(puzzle.grid, options));
          expect([JSON.stringify(stepped.result), JSON.stringify(batched.result)]).toEqual([
            whole,
            whole,
          ]);
          const { cell, moves } = steps.at(-1);
          const targets = moves.map((move) =>
            key(at(cell.row + OFFSETS[move][0], cell.col + OFFSETS[move][1])),
          );
          expect(targets).toEqual(movesFrom(puzzle, cell).map(([to]) => key(to)));
        },
      ),
      { numRuns: 100 },
    );
  });

  test('gives a Searcher the same answers as fresh searches, also after one is abandoned', () => {
    fc.assert(
      fc.property(puzzlesFor(solver), fc.boolean(), (puzzle, nearest) => {
        const { grid, start, goal } = puzzle;
        const searcher = new Searcher(grid);
        for (const ends of [
          { start, goal },
          { start: goal, goal: [] },
          { start: goal[0], goal: start },
        ]) {
          const options = { ...ask({ ...puzzle, ...ends }), nearest };
          expect(JSON.stringify(searcher.solve(options))).toBe(
            JSON.stringify(solve(grid, options)),
          );
          searcher.search(options).advance(3);
        }
      }),
      { numRuns: 100 },
    );
  });

  test.runIf(solver.complete)(
    'with nearest, ends on the reachable cell closest to the goal',
    () => {
      fc.assert(
        fc.property(puzzlesFor(solver), fc.nat(), (puzzle, choice) => {
          const cells = allCells(puzzle.grid);
          const goal = cells[choice % cells.length];
          const result = solve(puzzle.grid, {
            ...ask(puzzle),
            goal,
            nearest: true,
            heuristic: 'euclidean',
          });
          const costs = referenceCosts(puzzle, puzzle.start);
          const gap = ({ row, col }) => (row - goal.row) ** 2 + (col - goal.col) ** 2;
          const reachable = cells.filter((cell) => costs.has(key(cell)));
          const closest = reachable.filter((cell) => gap(cell) === Math.min(...reachable.map(gap)));
          expect(result.status).toBe(costs.has(key(goal)) ? 'found' : 'partial');
          expectRightAnswer({ ...puzzle, goal: closest }, solver, { ...result, status: 'found' });
        }),
        { numRuns: 100 },
      );
    },
  );

  test('crosses a row of 20,000 cells', () => {
    // Iterative deepening is quadratic here by nature, and it has no stack to overflow either.
    const cols = name === 'iddfs' ? 4000 : 20_000;
    const { grid } = tileWorld('.'.repeat(cols));
    expect(solve(grid, { start: at(0, 0), goal: at(0, cols - 1), solver }).moves).toBe(cols - 1);
  });

  test('takes its first step without running the search', () => {
    const grid = Grid.fromTiles({ rows: 500, cols: 500, open: new Uint8Array(250_000).fill(1) });
    const run = search(grid, { start: at(0, 0), goal: at(499, 300), solver });
    expect([run.hasNext(), run.visited, run.next().cell, run.visited]).toEqual([
      true,
      0,
      at(0, 0),
      1,
    ]);
  });

  test('is 3 moves each way on a grid that trips other libraries', () => {
    const { grid } = tileWorld('..../.#.#/##..');
    expect(solve(grid, { start: at(0, 0), goal: at(1, 2), solver }).moves).toBe(3);
    expect(solve(grid, { start: at(1, 2), goal: at(0, 0), solver }).moves).toBe(3);
  });

  test.runIf(!solver.weights || !solver.diagonals)('refuses what it would ignore', () => {
    const { grid } = tileWorld('..');
    const query = { start: at(0, 0), goal: at(0, 1), solver };
    if (!solver.diagonals)
      expectError(() => solve(grid, { ...query, diagonal: true }), 'unsupported', name);
    grid.setWeights([1, 2]);
    if (!solver.weights) expectError(() => solve(grid, query), 'unsupported', 'weights');
  });
});

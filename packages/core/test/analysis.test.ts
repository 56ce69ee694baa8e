import {
  adjacencyList,
  analyze,
  auto,
  checkPath,
  countShortestPaths,
  distanceField,
  exitDistances,
  shortestPaths,
  simplePaths,
} from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesFrom, referenceCosts, walk } from './support/reference.js';
import { allCells, at, key, puzzles, puzzlesFor, tileWorld } from './support/worlds.js';

const room = (side) => tileWorld(Array(side).fill('.'.repeat(side)).join('/')).grid;
const across = (side) => ({ start: at(0, 0), goal: at(side - 1, side - 1) });
const spell = (path) => [...path].map(key).join(' ');

function bruteForcePaths(world) {
  const goals = world.goal.map(key);
  const extend = (path) =>
    goals.includes(key(path.at(-1)))
      ? [path]
      : movesFrom(world, path.at(-1))
          .filter(([to]) => !path.some((cell) => key(cell) === key(to)))
          .flatMap(([to]) => extend([...path, to]));
  return [...new Map(world.start.map((start) => [key(start), start])).values()].flatMap((start) =>
    extend([start]),
  );
}

test('the listed and counted paths are those that brute force finds', () => {
  const small = fc.oneof(
    puzzles({ side: 4, ends: 2 }),
    puzzlesFor(auto, { side: 3, ends: 2, noZero: true }),
  );
  fc.assert(
    fc.property(small, (puzzle) => {
      const all = bruteForcePaths(puzzle);
      const costs = all.map((path) => walk(puzzle, path, puzzle.start, puzzle.goal));
      const cheapest = all.filter((_, index) => costs[index] < Math.min(...costs) + 1e-9);
      const listed = (routes) => [...routes].map(({ path }) => spell(path)).sort();
      expect(listed(simplePaths(puzzle.grid, puzzle))).toEqual(all.map(spell).sort());
      expect(listed(shortestPaths(puzzle.grid, puzzle))).toEqual(cheapest.map(spell).sort());
      expect(countShortestPaths(puzzle.grid, puzzle)).toBe(BigInt(cheapest.length));
    }),
  );
});

test('a 5 by 5 room has 8512 simple paths between its corners (OEIS A007764)', () => {
  expect([...simplePaths(room(5), across(5))]).toHaveLength(8512);
});

test('a 51 by 51 room has 100 choose 50 shortest paths', () => {
  expect(countShortestPaths(room(51), across(51))).toBe(100891344545564193334812497256n);
});

test.each([simplePaths, shortestPaths])('%o is lazy', (list) => {
  const routes = list(room(60), across(60));
  expect(new Set(Array.from({ length: 50 }, () => spell(routes.next().value.path))).size).toBe(50);
});

test('distances and the adjacency list match the reference', () => {
  fc.assert(
    fc.property(puzzlesFor(auto, { side: 7 }), (puzzle) => {
      const costs = referenceCosts(puzzle, puzzle.start);
      const field = distanceField(puzzle.grid, puzzle);
      for (const cell of allCells(puzzle.grid))
        expect(field.at(cell)).toBeCloseTo(costs.get(key(cell)) ?? Infinity, 9);
      const { farthest } = field;
      expect(walk(puzzle, field.pathTo(farthest), puzzle.start, [farthest])).toBeCloseTo(
        Math.max(...costs.values()),
        9,
      );
      const expected = allCells(puzzle.grid)
        .filter(puzzle.isOpen)
        .map((cell) => ({
          cell,
          neighbors: movesFrom(puzzle, cell).map(([to, cost]) => ({ cell: to, cost })),
        }));
      expect([...adjacencyList(puzzle.grid, puzzle)]).toEqual(expected);
    }),
  );
});

test("analyze agrees with flooding and with Euler's formula", () => {
  fc.assert(
    fc.property(puzzles({ side: 5 }), (puzzle) => {
      const open = allCells(puzzle.grid).filter(puzzle.isOpen);
      const floods = open.map((cell) => referenceCosts(puzzle, [cell]));
      const components = new Set(floods.map((costs) => [...costs.keys()].sort()[0])).size;
      const degrees = open.map((cell) => movesFrom(puzzle, cell).length);
      const loops = degrees.reduce((sum, degree) => sum + degree) / 2 - open.length + components;
      const perfect = components === 1 && loops === 0;
      expect(
        analyze({ grid: puzzle.grid, starts: puzzle.start, goals: puzzle.goal }),
      ).toMatchObject({
        openCells: open.length,
        components,
        loops,
        perfect,
        deadEnds: degrees.filter((degree) => degree === 1).length,
        junctions: degrees.filter((degree) => degree > 2).length,
        solvable: puzzle.goal.some((goal) => referenceCosts(puzzle, puzzle.start).has(key(goal))),
        farthest: perfect
          ? { moves: Math.max(...floods.flatMap((costs) => [...costs.values()])) }
          : null,
      });
    }),
  );
});

test('exitDistances tells the exits that can be reached from those that cannot', () => {
  const { grid } = tileWorld('#.###/#..../#####/##.##');
  expect(exitDistances({ grid, starts: [at(0, 1)] })).toEqual([
    { cells: [at(1, 4)], cost: 4 },
    { cells: [at(3, 2)], cost: null },
  ]);
});

test.each([
  ['0,0 1,0 1,1', { valid: true, moves: 2, cost: 2 }],
  ['0,0 0,1 1,1', { valid: false, index: 1, reason: '0,1 is a wall' }],
  ['0,0 1,1', { valid: false, index: 1, reason: 'no move leads from 0,0 to 1,1' }],
  ['0,0 1,0 2,0', { valid: false, index: 2, reason: '2,0 is off the grid' }],
  ['1,0 1,1', { valid: false, index: 0, reason: '1,0 is not a start' }],
  ['0,0 1,0', { valid: false, index: 1, reason: '1,0 is not a goal' }],
])('checkPath judges %s', (cells, verdict) => {
  const path = cells.split(' ').map((cell) => at(...cell.split(',').map(Number)));
  expect(checkPath(tileWorld('.#/..').grid, path, across(2))).toEqual(verdict);
});

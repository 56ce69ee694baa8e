import { solve } from '@mazeworks/core';
import { format, parse } from '@mazeworks/io';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at, key, puzzles } from '../../core/test/support/worlds.js';
import { fixture, lines } from './support.js';

const keys = (cells) => [...new Set(cells.map(key))].sort();
const contents = ({ grid, starts, goals }) => ({
  size: [grid.rows, grid.cols],
  exits: grid.toExits(),
  open: allCells(grid).map((cell) => grid.isOpen(cell)),
  ends: [keys(starts), keys(goals)],
});
const mazes = puzzles({ side: 7 }).map(({ grid, start, goal }) => ({
  grid,
  starts: start,
  goals: goal,
}));
const ofKind = (kind) => mazes.filter(({ grid }) => grid.kind === kind);

test.each([
  ['walls', mazes],
  ['stars', ofKind('tiles')],
  ['tiles', ofKind('tiles')],
  ['matrix', ofKind('tiles')],
])('%s gives back the same maze and ends', (name, arbitrary) => {
  fc.assert(
    fc.property(arbitrary, (maze) => {
      expect(contents(parse(format(maze, { format: name })))).toEqual(contents(maze));
    }),
    { numRuns: 1500 },
  );
});

test.each(['stars', 'matrix'])(
  'thin walls written as %s have 2n+1 tiles and twice the moves',
  (name) => {
    fc.assert(
      fc.property(ofKind('walls'), (maze) => {
        const tiles = parse(format(maze, { format: name }));
        const moves = ({ grid, starts, goals }) =>
          solve(grid, { start: starts, goal: goals }).moves ?? Infinity;
        expect([tiles.grid.rows, moves(tiles)]).toEqual([2 * maze.grid.rows + 1, 2 * moves(maze)]);
      }),
    );
  },
);

test('a plain matrix and a marked drawing are written as they were read', () => {
  const matrix = fixture('matrix-4x4.txt');
  expect(format(parse(matrix), { format: 'matrix', wallDigit: 0 })).toBe(matrix);
  const walls = fixture('walls-5x5.txt');
  expect(`format maze\n${format(parse(walls), { format: 'walls' })}`).toBe(walls);
});

test('a path is drawn through the gaps between cells, over the visited marks', () => {
  const maze = parse(lines('+-+-+', '|s  |', '+ + +', '| |e|', '+-+-+'));
  const drawn = format(maze, {
    format: 'stars',
    path: [at(0, 0), at(0, 1), at(1, 1)],
    visited: [at(0, 1), at(1, 0)],
  });
  expect(drawn).toBe(lines('*****', '*Soo*', '* *o*', '*x*E*', '*****'));
});

import { solve } from '@mazeworks/core';
import { format, parse } from '@mazeworks/io/png';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, puzzles } from '../../core/test/support/worlds.js';
import { contents, fixture, lines, richMazes } from './support.js';

const mazes = puzzles({ side: 7 }).map(({ grid, start, goal }) => ({
  grid,
  starts: start,
  goals: goal,
}));
const ofKind = (kind) => mazes.filter(({ grid }) => grid.kind === kind);

test.each([
  ['walls', mazes, richMazes({ shaped: true })],
  ['box', mazes, richMazes({ shaped: true })],
  ['micromouse', mazes, richMazes({ shaped: true })],
  ['underscore', ofKind('walls'), richMazes({})],
  ['stars', ofKind('tiles'), ofKind('tiles')],
  ['tiles', ofKind('tiles'), ofKind('tiles')],
  ['matrix', ofKind('tiles'), ofKind('tiles')],
  ...['json', 'jsonl', 'binary', 'png'].map((name) => [
    name,
    mazes,
    richMazes({ shaped: true, weighted: true }),
  ]),
])('%s gives back the same maze and ends', (name, plain, rich) => {
  fc.assert(
    fc.property(fc.oneof(plain, rich), (maze) => {
      expect(contents(parse(format(maze, { format: name })))).toEqual(contents(maze));
    }),
    { numRuns: 1000 },
  );
});

test('movingai gives back the grid, and says that the ends are lost', () => {
  fc.assert(
    fc.property(ofKind('tiles'), (maze) => {
      const losses = [];
      const text = format(maze, { format: 'movingai', onLoss: (loss) => losses.push(loss) });
      expect(contents(parse(text))).toEqual(contents({ grid: maze.grid, starts: [], goals: [] }));
      expect(losses).toEqual([expect.stringContaining('ends')]);
    }),
  );
});

test('tiles keeps digit weights, and says when it cannot', () => {
  const text = lines('S29', '#.E');
  expect(format(parse(text), { format: 'tiles' })).toBe(text);
  const maze = parse(text);
  const losses = [];
  maze.grid.setWeight(at(0, 1), 0.5);
  format(maze, { format: 'tiles', onLoss: (loss) => losses.push(loss) });
  expect(losses).toEqual([expect.stringContaining('weights')]);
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

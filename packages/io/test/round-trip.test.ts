import { search, solve } from '@mazeworks/core';
import { generate, generators } from '@mazeworks/generators';
import { formats } from '@mazeworks/io';
import { format, parse } from '@mazeworks/io/png';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at, puzzles } from '../../core/test/support/worlds.js';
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
    { numRuns: 100 },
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

const weightedTiles = ofKind('tiles').map((maze) => {
  const { rows, cols } = maze.grid;
  maze.grid.setWeights(
    Array.from({ length: rows * cols }, (_, cell) => 1 + ((cell * cell + rows) % 9)),
  );
  return maze;
});
const anyMaze = fc.oneof(
  mazes,
  weightedTiles,
  richMazes({ shaped: true }),
  richMazes({ weighted: true }),
);

/** Rules on any of its open cells. */
const ruledMaze = fc.tuple(anyMaze, fc.nat(5), fc.nat()).map(([maze, kind, seed]) => {
  const cells = allCells(maze.grid).filter((cell) => maze.grid.isOpen(cell));
  const [first, second] = [seed, seed >> 3].map((it) => cells[it % cells.length]);
  const oneWay = [{ cell: first, direction: ['north', 'east', 'south', 'west'][seed % 4] }];
  const others = { diagonal: true, portals: [{ from: first, to: second }], blocked: [second] };
  return { ...maze, rules: [{ oneWay }, { oneWay }, { ...others, oneWay }][kind] };
});

/** What the stack of tiles that a thin-wall maze becomes must be, by its definition. */
function asTiles({ grid }) {
  const open = Array((2 * grid.rows + 1) * (2 * grid.cols + 1)).fill(false);
  for (const cell of allCells(grid).filter((it) => grid.isOpen(it)))
    for (const { row, col } of [cell, ...grid.neighbors(cell)])
      open[(cell.row + row + 1) * (2 * grid.cols + 1) + cell.col + col + 1] = true;
  return open;
}

// A maz has only the contest's sizes.
test.each(Object.keys(formats).filter((name) => formats[name].readable && name !== 'maz'))(
  '%s reads back as the same maze, solved or not, or says what it lost',
  (name) => {
    fc.assert(
      fc.property(ruledMaze, fc.nat(2), (maze, drawn) => {
        fc.pre(name !== 'num' || maze.grid.rows * maze.grid.cols >= 6);
        const route = { ...maze.rules, start: maze.starts, goal: maze.goals };
        const isDrawn = drawn > 0 && name !== 'tokens';
        const path = isDrawn ? (solve(maze.grid, route).path ?? undefined) : undefined;
        const visited =
          drawn > 1 ? Array.from(search(maze.grid, route), ({ cell }) => cell) : undefined;
        const losses = [];
        const onLoss = (loss) => losses.push(loss);
        const file = format(maze, { format: name, path, visited, onLoss });
        // Each loss excuses only the part that it names.
        const isLost = (part) => losses.some((loss) => part.test(loss));
        if (isLost(/only passages/)) return;
        const copy = parse(file, isLost(/1 is the wall/) ? { wall: '1' } : {});
        const [before, after] = [maze, copy].map(contents);
        if (isLost(/thin walls/)) {
          expect(after.size).toEqual(before.size.map((side) => 2 * side + 1));
          expect(asTiles(maze).filter((it, tile) => it && !after.cells[tile][0])).toEqual([]);
          return;
        }
        if (!isLost(/one-way/)) expect(copy.rules?.oneWay).toEqual(maze.rules?.oneWay);
        if (!isLost(/one-way|rules/)) expect(copy.rules).toEqual(maze.rules);
        for (const each of [before, after]) {
          if (isLost(/openings|solid/)) each.ends.pop();
          if (isLost(/ends/)) delete each.ends;
          each.cells = each.cells.map(([isOpen, weight]) => [
            isOpen || isLost(/solid/),
            isOpen && !isLost(/weight|solid/) && weight,
          ]);
        }
        expect(after).toEqual(before);
      }),
      { numRuns: 200 },
    );
  },
);

test.each(['#S555E#\n', '.....\nS...E\n.....\n'])(
  '%j keeps its cost when it is saved solved',
  (text) => {
    const solved = ({ grid, starts, goals }) => solve(grid, { start: starts, goal: goals });
    const maze = parse(text);
    const saved = format(maze, { format: 'tiles', path: solved(maze).path });
    expect(saved).toContain('S***E');
    expect(solved(parse(saved)).cost).toBe(text.includes('5') ? 16 : 4);
  },
);

test.each(Object.keys(formats))('%s says truly whether it shows a path', (name) => {
  const maze = generate(generators.prim, { rows: 16, cols: 16, seed: 1 });
  const { path } = solve(maze.grid, { start: maze.starts, goal: maze.goals });
  const [plain, solved] = [{}, { path }].map((it) => format(maze, { format: name, ...it }));
  expect(String(plain) !== String(solved)).toBe(formats[name].showsPath);
});

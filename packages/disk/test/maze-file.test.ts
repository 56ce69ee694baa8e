import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { MazeFile } from '@mazeworks/disk';
import { formatChunks, parse } from '@mazeworks/io';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { allCells, at } from '../../core/test/support/worlds.js';
import {
  budgets,
  expectCheapest,
  folder,
  opened,
  path,
  randomMaze,
  recipes,
  TINY,
} from './support.js';

test('any maze, under any budget, gives the cheapest path for one question after another', async () => {
  await fc.assert(
    fc.asyncProperty(recipes, budgets, async (recipe, tiny) => {
      const maze = randomMaze(recipe);
      const file = await opened(maze, 3, { scratch: folder, tiny });
      for (let question = 0; question < 2; question++) {
        const [start, goal] = [maze.some(), maze.some()];
        expectCheapest(await file.solve({ start, goal }), maze.grid, start, goal);
      }
      file.close();
    }),
    { numRuns: 70 },
  );
});

test.each([
  ['perfect', undefined],
  ['braided', 'whole'],
  ['tiles', undefined],
])('threads give the cheapest path through a %s maze', async (kind, weights) => {
  const maze = randomMaze({ rows: 90, cols: 100, kind, weights, share: 0.8, seed: 3 });
  const result = await (await opened(maze)).solve({ threads: 3 });
  expect(result.status).toBe('found');
  expectCheapest(result, maze.grid, maze.starts, maze.goals);
});

test('near ends, and far ones across open ground, need only a few of the tiles', async () => {
  const maze = await opened(
    randomMaze({ rows: 400, cols: 400, kind: 'braided', share: 1, seed: 1 }),
  );
  const near = await maze.solve({ start: at(200, 200), goal: at(203, 205) });
  expect(near.visited).toBeLessThan(400 ** 2 / 20);
  const field = await opened(
    randomMaze({ rows: 400, cols: 400, kind: 'tiles', share: 1, seed: 1 }),
  );
  const far = await field.solve({ start: at(0, 0), goal: at(399, 399) });
  expect(far.moves).toBe(798);
  expect(far.visited).toBeLessThan(400 ** 2 / 4);
});

test('either version gives a path that passes its check, and any window', async () => {
  await fc.assert(
    fc.asyncProperty(recipes, fc.constantFrom(1, 3), async (recipe, version) => {
      const maze = randomMaze(version === 1 ? { ...recipe, weights: undefined } : recipe);
      const { grid, starts, goals } = maze;
      const file = await opened(maze, version);
      const result = await file.solve();
      expectCheapest(result, grid, starts, goals);
      if (result.path) {
        const { moves, cost } = result;
        const check = file.checkPath(result.path, { start: starts, goal: goals });
        expect(check).toMatchObject({ valid: true, moves, cost });
      }
      const whole = { row: 0, col: 0, rows: grid.rows, cols: grid.cols };
      for (const copy of [file.window(whole), parse(readFileSync(path)).grid]) {
        expect(Buffer.compare(copy.toExits(), grid.toExits())).toBe(0);
        expect(allCells(grid).every((cell) => copy.isOpen(cell) === grid.isOpen(cell))).toBe(true);
      }
      file.close();
    }),
    { numRuns: 30 },
  );
  expect(readdirSync(folder)).toEqual(['test.maze']);
});

const FIELD = randomMaze({ rows: 130, cols: 130, kind: 'walls', share: 1, seed: 0 });
const CORNERS = { start: at(0, 0), goal: at(129, 129) };

test('a path through a wall, or one that stops short, fails its check', async () => {
  const file = await opened(parse('+-+-+\n|s|e|\n+ + +\n|   |\n+-+-+'), 2);
  expect(file.checkPath([at(0, 0), at(0, 1)])).toMatchObject({ valid: false, index: 1 });
  expect(file.checkPath([at(0, 0), at(1, 0)], { goal: file.goals }).reason).toContain('not a goal');
});

test.each([
  [1, 1],
  [3, 1],
  [3, 2],
])('damage to version %i is refused, on %i threads', async (version, threads) => {
  (await opened(FIELD, version)).close();
  const bytes = readFileSync(path);
  bytes[bytes.length - 5] ^= 1;
  writeFileSync(path, bytes);
  await expect(
    MazeFile.open(path, TINY).then((file) =>
      file.solve({ ...CORNERS, threads }).finally(() => file.close()),
    ),
  ).rejects.toThrow('damaged');
  truncateSync(path, 100);
  await expect(MazeFile.open(path)).rejects.toThrow('cut short');
});

test('a path does not outlive its search, and a search can be cancelled', async () => {
  const file = await opened(FIELD, 3);
  const first = await file.solve(CORNERS);
  await file.solve({ start: at(5, 5), goal: at(6, 6) });
  expect(() => [...first.path]).toThrow('a later search');
  await expect(file.solve({ signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'cancelled',
  });
});

test('too little memory, rules and diagonals are refused by name', async () => {
  await expect(opened(FIELD, 1, { maxMemory: 1e6 })).rejects.toThrow('at least 32 MB');
  await expect(opened({ ...FIELD, rules: { diagonal: true } }, 3)).rejects.toThrow(
    'movement rules',
  );
  await expect((await opened(FIELD, 1)).solve({ diagonal: true })).rejects.toThrow('straight');
});

test('cell numbers past 2^32 are read, and only the blocks that a question needs', async () => {
  const [rows, cols] = [70_000, 70_016];
  const exitRows = {
    *[Symbol.iterator]() {
      for (;;) yield new Uint8Array(cols);
    },
  };
  const [head, band] = formatChunks(
    { rows, cols, exitRows, starts: [at(0, 0)], goals: [at(rows - 1, cols - 1)] },
    { format: 'binary' },
  );
  // A sparse file, whose bands after the first are holes.
  const handle = await open(path, 'w');
  await handle.writev([head, band]);
  await handle.truncate(head.length + (rows * cols) / 4 + 4 * 1094 * 1094);
  await handle.close();
  const file = await MazeFile.open(path, { maxMemory: 64e6 });
  onTestFinished(() => file.close());
  expect(file.goals).toEqual([at(rows - 1, cols - 1)]);
  expect(file.window({ row: 3, col: 70_000, rows: 2, cols: 2 }).toExits()).toEqual(
    new Uint8Array(4),
  );
  expect(() => file.window({ row: 69_000, col: 0, rows: 1, cols: 1 })).toThrow('damaged');
});

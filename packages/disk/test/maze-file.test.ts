import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bfs, Grid, solve } from '@mazeworks/core';
import { MazeFile } from '@mazeworks/disk';
import { format, formatChunks, parse } from '@mazeworks/io';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { walk } from '../../core/test/support/reference.js';
import { inVersion1 } from '../../io/test/version-1.js';
import { allCells, at, seededRandom, worldOf } from '../../core/test/support/worlds.js';

const folder = mkdtempSync(join(tmpdir(), 'mazeworks-'));
const path = join(folder, 'test.maze');
afterAll(() => rmSync(folder, { recursive: true }));

/** With two blocks in memory and room for four cells a level, a small maze is a huge one. */
const TINY = { scratch: folder, tiny: { slots: 2, frontierWords: 8 } };

async function opened(maze, version, options = TINY) {
  writeFileSync(path, version === 1 ? inVersion1(maze) : format(maze, { format: 'binary' }));
  const file = await MazeFile.open(path, options);
  onTestFinished(() => file.close());
  return file;
}

function randomMaze({ rows, cols, kind, share, seed }) {
  const random = seededRandom(seed);
  const open = new Uint8Array(rows * cols).map(
    (_, cell) => cell === 0 || random() < (kind === 'tiles' ? share + 0.05 : 0.97),
  );
  const grid =
    kind === 'tiles' ? Grid.fromTiles({ rows, cols, open }) : Grid.walled({ rows, cols });
  const cells = allCells(grid);
  if (kind === 'shaped') cells.forEach((cell, index) => open[index] || grid.setOpen(cell, false));
  for (const cell of kind === 'tiles' ? [] : cells) {
    for (const next of [at(cell.row + 1, cell.col), at(cell.row, cell.col + 1)])
      if (grid.isOpen(cell) && grid.isOpen(next) && random() < share) grid.link(cell, next);
  }
  const floor = cells.filter((cell) => grid.isOpen(cell));
  const some = () =>
    Array.from({ length: 1 + (seed % 3) }, () => floor[Math.floor(random() * floor.length)]);
  return { grid, starts: some(), goals: some() };
}

const side = fc.constantFrom(1, 3, 63, 64, 65, 70, 128, 131);
const recipes = fc.record({
  rows: side,
  cols: side,
  kind: fc.constantFrom('tiles', 'walls', 'shaped'),
  share: fc.constantFrom(0.55, 0.65, 1),
  seed: fc.nat(),
});

test('either version gives the length of a plain search, a path that walks, and any window', async () => {
  await fc.assert(
    fc.asyncProperty(recipes, fc.constantFrom(1, 3), async (recipe, version) => {
      const maze = randomMaze(recipe);
      const { grid, starts, goals } = maze;
      const file = await opened(maze, version);
      const result = await file.solve();
      expect(result.moves).toBe(solve(grid, { start: starts, goal: goals, solver: bfs }).moves);
      if (result.path) {
        walk(worldOf(grid), result.path, starts, goals);
        expect([...result.path].at(-1)).toEqual(result.path.end);
        expect(file.checkPath(result.path, { start: starts, goal: goals })).toMatchObject({
          valid: true,
          moves: result.moves,
        });
      }
      const whole = { row: 0, col: 0, rows: grid.rows, cols: grid.cols };
      for (const copy of [file.window(whole), parse(readFileSync(path)).grid]) {
        expect(Buffer.compare(copy.toExits(), grid.toExits())).toBe(0);
        expect(allCells(grid).every((cell) => copy.isOpen(cell) === grid.isOpen(cell))).toBe(true);
      }
      file.close();
    }),
    { numRuns: 60 },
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

test.each([1, 3])('damage to version %i is refused, and never solved around', async (version) => {
  (await opened(FIELD, version)).close();
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes);
  await expect(
    MazeFile.open(path, TINY).then((file) => file.solve(CORNERS).finally(() => file.close())),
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

test('too little memory, weights and diagonals are refused by name', async () => {
  await expect(opened(FIELD, 1, { maxMemory: 1e6 })).rejects.toThrow('at least 32 MB');
  await expect(opened(parse('S5E'), 3)).rejects.toThrow('weighted');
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

import { Grid, gridFromShared, shareGrid } from '@mazeworks/core';
import { storageOf } from '@mazeworks/core/internal';
import { expect, test } from 'vitest';
import { expectError } from './support/reference.js';
import { at, tileWorld } from './support/worlds.js';

test('fromMatrix blocks the number it is told to, and no other', () => {
  const grid = Grid.fromMatrix(
    [
      [1, 0],
      [1, 7],
    ],
    { wall: 0 },
  );
  expect([...grid.toExits()]).toEqual([4, 0, 3, 8]);
  expect(grid.isOpen(at(0, 1))).toBe(false);
  expect(grid.isOpen(at(2, 0))).toBe(false);
  expect(grid.neighbors(at(1, 0))).toEqual([at(0, 0), at(1, 1)]);
});

test('link and unlink change a wall from both sides', () => {
  const grid = Grid.walled({ rows: 1, cols: 3 });
  grid.link(at(0, 1), at(0, 0));
  grid.link(at(0, 1), at(0, 2));
  expect([...grid.toExits()]).toEqual([2, 10, 8]);
  grid.unlink(at(0, 0), at(0, 1));
  expect([...grid.toExits()]).toEqual([0, 2, 8]);
});

test('setOpen leaves a tile grid as if it had been built that way', () => {
  const { grid } = tileWorld('.#./.../##.');
  grid.setOpen(at(0, 1), true);
  grid.setOpen(at(1, 1), false);
  expect(grid.toExits()).toEqual(tileWorld('.../.#./##.').grid.toExits());
});

test('a shared grid is read in place, and no edit crosses between its holders', () => {
  const { grid } = tileWorld('../.#');
  grid.setWeights([1, 2, 3, 4]);
  const shared = shareGrid(grid);
  const [first, second] = [1, 2].map(() => gridFromShared(structuredClone(shared)));
  expect(storageOf(first).cells.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(shareGrid(grid).storage.cells).toBe(shared.storage.cells);
  grid.setOpen(at(1, 1), true);
  first.setWeight(at(0, 1), 9);
  const facts = (it) => [it.isOpen(at(1, 1)), it.weightAt(at(0, 1))];
  expect([grid, first, second].map(facts)).toEqual([
    [true, 2],
    [false, 9],
    [false, 2],
  ]);
  expect(facts(gridFromShared(shareGrid(grid)))).toEqual([true, 2]);
});

test.each([0, -3, 2.5, NaN])('a side of %d is refused', (rows) => {
  expectError(() => Grid.walled({ rows, cols: 2 }), 'invalid-size', String(rows));
});

test('misuse is refused with a code and the value', () => {
  const walled = Grid.walled({ rows: 2, cols: 2 });
  expectError(() => Grid.walled({ rows: 32769, cols: 32768 }), 'too-large', '32769');
  expectError(() => Grid.fromMatrix([[1]]), 'invalid-option', 'wall');
  expectError(() => Grid.fromMatrix([], { wall: 1 }), 'invalid-size');
  expectError(() => Grid.fromMatrix([[1, 0], [1]], { wall: 1 }), 'invalid-size', 'row 1');
  expectError(() => Grid.fromMatrix([['1']], { wall: 1 }), 'invalid-cell', '"1"');
  expectError(() => Grid.fromTiles({ rows: 2, cols: 2, open: [1] }), 'invalid-size', 'needs 4');
  expectError(() => walled.link(at(0, 0), at(1, 1)), 'not-adjacent', '1,1');
  expectError(() => walled.link(at(0, 1), at(0, 2)), 'cell-off-grid', '0,2');
  expectError(() => tileWorld('..').grid.link(at(0, 0), at(0, 1)), 'unsupported', 'setOpen');
});

test('fromTiles takes any non-zero value as open', () => {
  const expected = tileWorld('...#./.#...').grid.toExits();
  const open = [1, 128, 255, 0, 64, 2, 0, 7, 129, 16];
  expect(Grid.fromTiles({ rows: 2, cols: 5, open: Uint8Array.from(open) }).toExits()).toEqual(
    expected,
  );
  expect(
    Grid.fromTiles({ rows: 2, cols: 5, open: open.map((value) => value * 256) }).toExits(),
  ).toEqual(expected);
});

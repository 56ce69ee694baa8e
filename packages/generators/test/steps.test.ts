// What the steps of a generator tell of its method.
import { carve, generate, generateRows, generators } from '@mazeworks/generators';
import { expect, test } from 'vitest';

const numberOf = ({ cols }, { row, col }) => row * cols + col;

test('tiled-backtracker digs each tile depth first, and then opens the doors', () => {
  const options = { rows: 3, cols: 513, seed: 4 };
  const run = carve(generators['tiled-backtracker'], options);
  const tileOf = ({ col }) => Math.floor(col / 256);
  let way = [];
  for (let step = 0; step < 3 * 513 - 3; step++) {
    const { cell } = run.next();
    const [parent, ...others] = run.grid.neighbors(cell);
    expect([others, tileOf(parent)]).toEqual([[], tileOf(cell)]);
    if (way.length === 0 || tileOf(way[0]) !== tileOf(cell)) way = [parent];
    // It backs up only from a cell that has nothing left to dig in its tile.
    while (numberOf(options, way.at(-1)) !== numberOf(options, parent)) {
      const around = run.grid.adjacent(way.pop()).filter((it) => tileOf(it) === tileOf(cell));
      expect(around.filter((it) => run.grid.neighbors(it).length === 0)).toEqual([]);
    }
    way.push(cell);
  }
  expect([...run].map(({ cell }) => cell.col)).toEqual([256, 512]);
});

test.each([
  [1, 1],
  [257, 257],
  [520, 300],
])('tiled-backtracker carves in any batches the %i by %i maze that it streams', (rows, cols) => {
  const [generator, options] = [generators['tiled-backtracker'], { rows, cols, seed: 9 }];
  const streamed = Array.from(generateRows(generator, options).exitRows, (row) => Buffer.from(row));
  const run = carve(generator, options);
  while (run.hasNext()) run.advance(1000);
  for (const { grid } of [run, generate(generator, options)])
    expect(Buffer.concat(streamed).equals(grid.toExits())).toBe(true);
});

test("Wilson's first walk ends on the root", () => {
  const run = carve(generators.wilson, { rows: 6, cols: 9, seed: 2 });
  const steps = [...run];
  expect(steps[steps.findIndex(({ action }) => action === 'carve') - 1].cell).toEqual(run.root);
});

test('hunt-and-kill scans when it is stuck, and finds the first untouched cell', () => {
  const size = { rows: 12, cols: 12 };
  const run = carve(generators['hunt-and-kill'], { ...size, seed: 3 });
  const isUntouched = (cell) => run.grid.neighbors(cell).length === 0;
  let scans = 0;
  for (let last = run.next(); run.hasNext();) {
    const isStuck = !run.grid.adjacent(last.cell).some(isUntouched);
    const firstUntouched = run.grid.toExits().indexOf(0);
    last = run.next();
    expect(last.scannedFrom !== undefined).toBe(isStuck);
    if (!isStuck) continue;
    expect(numberOf(size, last.cell)).toBe(firstUntouched);
    expect(numberOf(size, last.scannedFrom)).toBeLessThanOrEqual(firstUntouched);
    scans++;
  }
  expect(scans).toBeGreaterThan(5);
});

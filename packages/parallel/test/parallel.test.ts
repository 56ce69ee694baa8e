import { spawnSync } from 'node:child_process';
import { analyze, Grid } from '@mazeworks/core';
import { generate, generators } from '@mazeworks/generators';
import { generateTiledRows, ParallelSolver } from '@mazeworks/parallel';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectShortest, terrains } from '../../core/test/support/large.js';
import { at } from '../../core/test/support/worlds.js';

function solverWith(threads) {
  const solver = new ParallelSolver({ threads });
  onTestFinished(() => solver.close());
  return solver;
}

function onWorker(listener) {
  process.on('worker', listener);
  onTestFinished(() => void process.off('worker', listener));
}

const field = (side) =>
  Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side * side).fill(1) });
const across = (side) => ({ start: at(0, 0), goal: at(side - 1, side - 1) });

test('the length is the shortest on any number of threads', async () => {
  const solvers = [1, 2, 3, 7].map(solverWith);
  const sizes = fc.constantFrom(
    ...[
      [257, 257],
      [520, 127],
      [513, 128],
      [529, 129],
      [33, 2049],
      [2065, 32],
    ].map(([rows, cols]) => ({ rows, cols })),
  );
  await fc.assert(
    fc.asyncProperty(terrains(sizes), async ({ grid, anyCell }) => {
      for (const solver of solvers) {
        for (const goal of [[anyCell()], [anyCell()], [anyCell()], [anyCell(), anyCell()]]) {
          const start = anyCell();
          expectShortest(grid, (await solver.solve(grid, { start, goal })).path, [start], goal);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test('a maze of rooms and doors is halved for the threads too', async () => {
  const mazes = terrains(fc.constant({ rows: 301, cols: 299 })).filter(
    ({ texture }) => texture.doors === 0.7 && texture.posts === 0,
  );
  const solver = solverWith(3);
  for (const { grid } of fc.sample(mazes, { numRuns: 3, seed: 1 })) {
    const [start, goal] = [at(1, 1), at(299, 297)];
    const { path, visited } = await solver.solve(grid, { start, goal });
    expectShortest(grid, path, [start], [goal]);
    expect(visited).toBeLessThan((301 * 299) / 4);
  }
});

test('searches take turns, and what the threads cannot do is still answered', async () => {
  const solver = solverWith(2);
  const sealed = field(300);
  for (const cell of [at(298, 299), at(299, 298)]) sealed.setOpen(cell, false);
  const results = await Promise.all([
    solver.solve(field(400), across(400)),
    solver.solve(field(300), { ...across(300), diagonal: true }),
    solver.solve(sealed, across(300)),
    solver.solve(sealed, { ...across(300), nearest: true }),
  ]);
  expect(results.map(({ status, moves }) => [status, moves])).toEqual([
    ['found', 798],
    ['found', 299],
    ['unreachable', null],
    ['partial', 596],
  ]);
});

test('a thread that dies as it starts is an error, and the next search works', async () => {
  let victims = 1;
  onWorker((worker) => victims-- > 0 && worker.terminate());
  const solver = solverWith(2);
  await expect(solver.solve(field(3000), across(3000))).rejects.toMatchObject({
    code: 'thread-failed',
  });
  expect((await solver.solve(field(300), across(300))).moves).toBe(598);
});

test('a thread that dies at work is an error', async () => {
  const workers = [];
  onWorker((worker) => workers.push(worker));
  const solver = solverWith(2);
  await solver.solve(field(300), across(300));
  const result = solver.solve(field(4000), across(4000));
  setImmediate(() => workers.forEach((worker) => worker.terminate()));
  await expect(result).rejects.toMatchObject({ code: 'thread-failed' });
});

test('closing cancels a search, and an edit spoils one', async () => {
  const solver = solverWith(2);
  const grid = field(1000);
  const spoiled = solver.solve(grid, across(1000));
  setImmediate(() => grid.setOpen(at(5, 5), false));
  await expect(spoiled).rejects.toMatchObject({ code: 'grid-changed' });
  const cancelled = expect(solver.solve(grid, across(1000))).rejects.toMatchObject({
    code: 'cancelled',
  });
  await solver.close();
  await cancelled;
  expect(() => new ParallelSolver({ threads: 0 })).toThrow('threads');
});

test('the options and the grid count as they were at the call', async () => {
  const solver = solverWith(2);
  for (const side of [10, 300]) {
    const options = { ...across(side), nearest: true };
    const result = solver.solve(field(side), options);
    Object.assign(options.goal, at(1, 1));
    options.diagonal = true;
    expect((await result).moves).toBe(2 * side - 2);

    const grid = field(side);
    const spoiled = solver.solve(grid, across(side));
    grid.setOpen(at(5, 5), false);
    await expect(spoiled).rejects.toMatchObject({ code: 'grid-changed' });
  }
});

test('what onProgress throws rejects the search, and the next one works', async () => {
  const solver = solverWith(2);
  const error = new Error('enough');
  const onProgress = () => {
    throw error;
  };
  // Its timer fires at once, so the test does not depend on the search being slow.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const onThreads = solver.solve(field(300), { ...across(300), onProgress });
  await Promise.resolve();
  vi.advanceTimersByTime(1000);
  await expect(onThreads).rejects.toBe(error);
  await expect(solver.solve(field(9), { ...across(9), onProgress })).rejects.toBe(error);
  expect((await solver.solve(field(300), across(300))).moves).toBe(598);
});

test('without WebAssembly it answers on the calling thread', () => {
  const input = `import { Grid } from '@mazeworks/core';
    import { ParallelSolver } from '@mazeworks/parallel';
    delete globalThis.WebAssembly;
    const grid = Grid.fromTiles({ rows: 300, cols: 300, open: new Uint8Array(90000).fill(1) });
    const ends = { start: { row: 0, col: 0 }, goal: { row: 299, col: 299 } };
    console.log((await new ParallelSolver({ threads: 2 }).solve(grid, ends)).moves);`;
  const options = { input, cwd: new URL('..', import.meta.url), encoding: 'utf8' };
  expect(spawnSync(process.execPath, ['--input-type=module'], options).stdout).toBe('598\n');
});

test.each([1, 3])(
  'tiles that %i threads carve make the perfect maze of one thread',
  async (threads) => {
    const options = { rows: 1100, cols: 700, seed: 4 };
    const rows = [];
    for (const row of generateTiledRows({ ...options, threads }).exitRows) {
      // The pause lets the threads start.
      if (rows.push(Buffer.from(row)) === 1)
        await new Promise((resolve) => setTimeout(resolve, 400));
    }
    const maze = generate(generators['tiled-backtracker'], options);
    expect(Buffer.concat(rows).equals(maze.grid.toExits())).toBe(true);
    expect(analyze(maze).perfect).toBe(true);
  },
);

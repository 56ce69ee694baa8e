import { spawnSync } from 'node:child_process';
import { auto, bfs, Grid, search, Searcher, solve } from '@mazeworks/core';
import { storageOf } from '@mazeworks/core/internal';
import { solverWith } from '@mazeworks/core/internal/engines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitboard } from '../dist/engines/bitboard/bulk-search.js';
import { latticeOf } from '../dist/engines/bitboard/lattice.js';
import { layOut } from '../dist/engines/bitboard/layout.js';
import { findPath, findPathInWindow } from '../dist/engines/bitboard/pipeline.js';
import { workOf } from '../dist/engines/bitboard/stages.js';
import { borrowKernel, createMemory, sharedKernel } from '../dist/wasm/runtime.js';
import { expectShortest, terrains } from './support/large.js';
import { at, seededRandom } from './support/worlds.js';

const SCRATCH_BYTES = 2 ** 18;
/** The bulk stages at any size. `auto` keeps them for large grids. */
const bulk = solverWith(auto, { engines: [bitboard] });

const side = fc.constantFrom(1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129);
const aroundBlocks = fc.record({ rows: side, cols: side });
const aroundPatches = fc.record({
  rows: fc.constantFrom(9, 33, 65),
  cols: fc.constantFrom(2047, 2048, 2049, 2065),
});

function complete(work) {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

test.each([
  ['words and blocks', aroundBlocks, 400],
  ['patches', aroundPatches, 20],
])('bulk searches are shortest at sizes around those of %s', (_, sizes, numRuns) => {
  fc.assert(
    fc.property(terrains(sizes), ({ grid, anyCell }) => {
      for (const [starts, goals] of [
        [1, 1],
        [1, 1],
        [1, 1],
        [1, 3],
        [2, 2],
        [5, 6],
      ]) {
        const [start, goal] = [starts, goals].map((length) => Array.from({ length }, anyCell));
        expectShortest(grid, solve(grid, { start, goal, solver: bulk }).path, start, goal);
      }
    }),
    { numRuns },
  );
});

test('a search that tries a window first is shortest, whether or not the path stays inside', () => {
  fc.assert(
    fc.property(terrains(fc.constant({ rows: 150, cols: 170 })), ({ grid, anyCell, seed }) => {
      const scheduler = interleavingScheduler(grid, 1, seededRandom(seed), 400);
      for (let query = 0; query < 10; query++) {
        const [start, goal] = [anyCell(), anyCell()];
        const path = complete(findPathInWindow(scheduler, { grid: storageOf(grid), start, goal }));
        expectShortest(grid, path, [start], [goal]);
      }
    }),
    { numRuns: 60 },
  );
});

test('a maze of rooms and doors is searched at half size, from any tile to any other', () => {
  const odd = fc.constantFrom(3, 5, 15, 17, 19, 35);
  const kernel = borrowKernel(2 * SCRATCH_BYTES);
  let halved = 0;
  fc.assert(
    fc.property(
      terrains(fc.record({ rows: odd, cols: odd })).filter(({ texture }) => texture.doors),
      ({ grid, anyCell }) => {
        for (let query = 0; query < 20; query++) {
          const [start, goal] = [anyCell(), anyCell()];
          if (complete(latticeOf(kernel, { grid: storageOf(grid), start, goal }))) halved++;
          expectShortest(grid, solve(grid, { start, goal, solver: bulk }).path, [start], [goal]);
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(halved).toBeGreaterThan(300);
});

/**
 * Threads in one thread: each has its own kernel on shared memory, and chance picks who goes next.
 * A frontier's turn is cut to a few blocks, and the other may run between its flood and its check.
 */
function interleavingScheduler(grid, threads, random, mostBlocks) {
  const memory = createMemory(layOut(grid, threads).bytes, true);
  const kernels = Array.from({ length: Math.max(2, threads) }, () => sharedKernel(memory));
  const inHalves = (kernel) => {
    let hasFlooded = false;
    return {
      ...kernel,
      advanceFrontier(frontier, other) {
        hasFlooded = !hasFlooded;
        if (!hasFlooded) return kernel.checkFrontier(frontier, other);
        kernel.flood(frontier, 1 + Math.floor(random() * mostBlocks));
        return 0;
      },
    };
  };
  return {
    threads,
    kernel: kernels[0],
    share: (storage) => storage,
    *run(tasks) {
      const works = tasks.map((task) => workOf(inHalves(kernels[task.thread]), task));
      // One thread may be far slower than the others, or all but stand still.
      const speeds = works.map(() => random() ** 4 + 1e-3);
      const results = new Map();
      while (results.size < works.length) {
        const index = Math.floor(random() * works.length);
        if (results.has(index) || random() > speeds[index]) continue;
        const piece = works[index].next();
        if (piece.done) results.set(index, piece.value);
        yield;
      }
      return works.map((_, index) => results.get(index));
    },
  };
}

test('the pipeline finds a shortest path however its threads interleave', () => {
  const length = fc.integer({ min: 8, max: 70 });
  fc.assert(
    fc.property(
      terrains(fc.record({ rows: length, cols: length })),
      fc.constantFrom(1, 2, 3, 5),
      fc.constantFrom(1, 4, 40),
      ({ grid, anyCell, seed }, threads, mostBlocks) => {
        const scheduler = interleavingScheduler(grid, threads, seededRandom(seed), mostBlocks);
        for (let query = 0; query < 8; query++) {
          const [starts, goals] = [[anyCell()], Array.from({ length: query < 6 ? 1 : 3 }, anyCell)];
          const path = complete(findPath(scheduler, { grid: storageOf(grid), starts, goals }));
          expectShortest(grid, path, starts, goals);
        }
      },
    ),
    { numRuns: 400 },
  );
});

test('auto works in bulk for a result, and cell by cell for steps', async () => {
  const [{ grid }] = fc.sample(
    terrains(fc.constant({ rows: 300, cols: 300 })).filter(({ texture }) => texture.loops === 0.4),
    { numRuns: 1, seed: 1 },
  );
  const query = { start: at(0, 0), goal: at(299, 299) };
  const plain = solve(grid, { ...query, solver: bfs });
  const quick = solve(grid, query);
  expectShortest(grid, quick.path, [query.start], [query.goal]);
  expect(quick.visited).toBeLessThan(plain.visited);
  expect(JSON.stringify(await search(grid, query).finishAsync())).toBe(JSON.stringify(quick));
  expect(JSON.stringify(new Searcher(grid).solve(query))).toBe(JSON.stringify(quick));
  const stepped = search(grid, query);
  expect([stepped.next().action, stepped.finish().visited]).toEqual(['visit', plain.visited]);

  grid.neighbors(query.goal).forEach((cell) => grid.unlink(cell, query.goal));
  expect(solve(grid, query).status).toBe('unreachable');
  expect(solve(grid, { ...query, nearest: true }).status).toBe('partial');
});

test('auto takes a large maze of tiles in bulk, since it is half the size as rooms', () => {
  // A binary tree: each room has a door to the north or to the west.
  const [side, random] = [1025, seededRandom(1)];
  const open = new Uint8Array(side * side);
  for (let row = 1; row < side; row += 2) {
    for (let col = 1; col < side; col += 2) {
      const isNorth = row > 1 && (col === 1 || random() < 0.5);
      open[row * side + col] = open[row * side + col - (isNorth ? side : 1)] = 1;
    }
  }
  const grid = Grid.fromTiles({ rows: side, cols: side, open });
  expect(solve(grid, { start: at(101, 801), goal: at(701, 301) }).engine).toBe('bitboard');
});

test('searches that share a thread in slices do not share memory', async () => {
  const grids = [400, 500].map((cols) =>
    Grid.fromTiles({ rows: 600, cols, open: new Uint8Array(600 * cols).fill(1) }),
  );
  const runs = grids.map((grid) => search(grid, { start: at(599, 0), goal: at(0, grid.cols - 1) }));
  const results = await Promise.all(runs.map((run) => run.finishAsync({ sliceMs: 0 })));
  expect(results.map(({ moves }) => moves)).toEqual([599 + 399, 599 + 499]);
});

test('auto needs no WebAssembly', () => {
  const input = `import { Grid, solve } from '@mazeworks/core';
    delete globalThis.WebAssembly;
    const grid = Grid.fromTiles({ rows: 300, cols: 300, open: new Uint8Array(90000).fill(1) });
    console.log(solve(grid, { start: { row: 0, col: 0 }, goal: { row: 299, col: 299 } }).moves);`;
  const options = { input, cwd: new URL('..', import.meta.url), encoding: 'utf8' };
  expect(spawnSync(process.execPath, ['--input-type=module'], options).stdout).toBe('598\n');
});

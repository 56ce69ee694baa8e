import { spawnSync } from 'node:child_process';
import { auto, bfs, Grid, search, Searcher, solve } from '@mazeworks/core';
import { Board, CompactPath, concatenate, layOut, storageOf } from '@mazeworks/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { borrowKernel } from '../dist/solvers/bitboard/arena.js';
import { BulkSearch } from '../dist/solvers/bitboard/bulk-search.js';
import { latticeOf } from '../dist/solvers/bitboard/lattice.js';
import { patchesOf, prunePatch } from '../dist/solvers/bitboard/patch.js';
import { searchPruned } from '../dist/solvers/bitboard/pruned-bfs.js';
import { scalarKernel } from '../dist/solvers/bitboard/scalar-kernel.js';
import { expectShortest, terrains } from './support/large.js';
import { at } from './support/worlds.js';

const [RUNNING, CONTACT] = [0, 1];
const BENCH_BYTES = 2 ** 18;
/** The bulk stages at any size. `auto` keeps them for large grids. */
const bulk = { ...auto, begin: (query) => new BulkSearch(query) };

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
      ]) {
        const [start, goal] = [starts, goals].map((length) => Array.from({ length }, anyCell));
        expectShortest(grid, solve(grid, { start, goal, solver: bulk }).path, start, goal);
      }
    }),
    { numRuns },
  );
});

test('a maze of rooms and doors is searched at half size, from any tile to any other', () => {
  const odd = fc.constantFrom(3, 5, 15, 17, 19, 35);
  const kernel = borrowKernel(2 * BENCH_BYTES);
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

test('the fronts find a shortest path however their turns interleave', () => {
  const turns = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.integer({ min: 1, max: 40 })), {
    minLength: 1,
  });
  const sizes = fc.record({
    rows: fc.integer({ min: 8, max: 70 }),
    cols: fc.integer({ min: 8, max: 70 }),
  });
  fc.assert(
    fc.property(terrains(sizes), turns, ({ grid, anyCell }, schedule) => {
      for (let query = 0; query < 5; query++) {
        const [start, goal] = [anyCell(), anyCell()];
        const board = new Board(borrowKernel(layOut(grid, 1).bytes), {
          grid: storageOf(grid),
          start,
          goal,
        });
        const whole = { from: 0, to: grid.rows };
        [board.fill(whole), board.clearMarks(whole, false), board.beginFronts()].forEach(complete);
        let [outcome, mover] = [RUNNING, 0];
        for (let turn = 0; outcome === RUNNING; turn++) {
          const [nextMover, blocks] = schedule[turn % schedule.length];
          outcome = complete(board.advanceFront((mover = nextMover), blocks));
        }
        const pieces = outcome === CONTACT && complete(board.traceContact(mover));
        expectShortest(
          grid,
          pieces && new CompactPath(start, goal, concatenate(pieces)),
          [start],
          [goal],
        );
      }
    }),
    { numRuns: 300 },
  );
});

test('the SIMD kernel leaves the same bits as the scalar one, which finds shortest paths too', () => {
  const simd = borrowKernel(BENCH_BYTES);
  const scalar = { ...scalarKernel(BENCH_BYTES), worthwhileShare: simd.worthwhileShare };
  fc.assert(
    fc.property(
      terrains(fc.oneof({ weight: 20, arbitrary: aroundBlocks }, aroundPatches)),
      ({ grid, anyCell }) => {
        const [start, goal] = [anyCell(), anyCell()];
        for (const patch of patchesOf({ from: 0, to: grid.rows }, grid.cols)) {
          const [ours, theirs] = [simd, scalar].map((kernel) => {
            const planes = [];
            const spy = {
              ...kernel,
              countPassages(east, south, count) {
                planes.push(
                  [east, south].map((plane) => new Int32Array(kernel.buffer, plane, count).join()),
                );
                return kernel.countPassages(east, south, count);
              },
            };
            return [prunePatch(spy, 0, storageOf(grid), patch, [start, goal]), planes];
          });
          expect(ours).toEqual(theirs);
        }
        const path = complete(searchPruned(scalar, { grid, starts: [start], goals: [goal] }));
        expectShortest(grid, path, [start], [goal]);
      },
    ),
    { numRuns: 150 },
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

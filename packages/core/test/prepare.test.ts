import { readFileSync } from 'node:fs';
import { checkPath, distanceField, Grid, loadIndex, prepare, prepareAsync } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectShortest, terrains } from './support/large.js';
import { expectError, referenceCosts, walk } from './support/reference.js';
import {
  allCells,
  at,
  key,
  puzzles,
  puzzlesFor,
  randomTileWorld,
  seededRandom,
  tileWorld,
} from './support/worlds.js';

function expectAllPairsFrom(
  world,
  starts,
  index = prepare(world.grid, { diagonal: world.diagonal }),
) {
  for (const from of starts) {
    const costs = referenceCosts(world, [from]);
    for (const to of allCells(world.grid).filter(world.isOpen)) {
      const path = index.path(from, to);
      const expected = expect.closeTo(costs.get(key(to)) ?? Infinity, 9);
      const found = [index.distance(from, to), path ? walk(world, path, [from], [to]) : Infinity];
      expect(found).toEqual([expected, expected]);
    }
  }
}

test.each([
  ['in straight moves', puzzles()],
  [
    'on tiles with diagonals',
    puzzlesFor({ diagonals: true, tilesOnly: true }, { side: 16, ends: 1 }),
  ],
  ['under any weights and rule', puzzlesFor({ weights: true, diagonals: true }, { ends: 1 })],
])('every distance and path %s matches the model', (_, questions) => {
  fc.assert(
    fc.property(questions, (puzzle) => expectAllPairsFrom(puzzle, puzzle.start)),
    { numRuns: 250 },
  );
});

test('an index is exact in whatever form fits its budget, and after it is stored', () => {
  const forms = new Set();
  const palettes = fc.constantFrom([1], [1], [1, 4, 9], [0, 1], [0.3, 2.5], [1e-9, 1, 1e9]);
  const rules = fc.constantFrom(false, true, 'cut-corners', 'squeeze');
  const questions = [
    terrains(fc.constant({ rows: 37, cols: 45 })),
    palettes,
    rules,
    fc.integer({ min: 13, max: 900 }),
  ];
  fc.assert(
    fc.property(...questions, ({ grid, anyCell, seed }, palette, diagonal, bytesACell) => {
      const random = seededRandom(seed);
      grid.setWeights(allCells(grid).map(() => palette[Math.floor(random() * palette.length)]));
      const maxMemory = bytesACell * grid.rows * grid.cols;
      const index = loadIndex(grid, prepare(grid, { diagonal, maxMemory }).toBytes());
      forms.add(index.form);
      expect(index.byteLength).toBeLessThanOrEqual(maxMemory);
      const start = anyCell();
      const field = distanceField(grid, { start, diagonal });
      for (const goal of Array.from({ length: 25 }, anyCell)) {
        const path = index.path(start, goal);
        const costs = [
          index.distance(start, goal),
          path ? checkPath(grid, path, { start, goal, diagonal }).cost : Infinity,
        ];
        for (const cost of costs)
          expect(cost === field.at(goal) ? 1 : cost / field.at(goal)).toBeCloseTo(1, 10);
      }
    }),
    { numRuns: 150 },
  );
  expect([...forms].sort()).toEqual(['hierarchy', 'landmarks', 'search']);
});

test.each([
  ['a ring without a junction', '..../.##./....'],
  ['a ring with a tail, beside a tree', '....#./.##.#./....#./#.###.'],
  ['two rings on one junction', '...##/.#.##/...../##.#./##...'],
])('%s', (_, picture) => {
  const world = tileWorld(picture);
  expectAllPairsFrom(world, allCells(world.grid).filter(world.isOpen));
});

test('larger mazes and fields of obstacles', () => {
  const side = fc.constantFrom(31, 32, 33, 127, 128, 129);
  fc.assert(
    fc.property(terrains(fc.record({ rows: side, cols: side })), ({ grid, anyCell }) => {
      const index = prepare(grid);
      for (let query = 0; query < 12; query++) {
        const [from, to] = [anyCell(), anyCell()];
        const path = index.path(from, to);
        expectShortest(grid, path, [from], [to]);
        expect(index.distance(from, to)).toBe(path ? path.length - 1 : Infinity);
      }
    }),
    { numRuns: 40 },
  );
});

test('a grid too long for clearances', () => {
  const { grid } = tileWorld(
    ['.'.repeat(90_001), `${'.#'.padEnd(9000, '#').repeat(10)}.`, '.'.repeat(90_001)].join('/'),
  );
  const index = prepare(grid);
  expect(index.distance(at(0, 5), at(2, 89_990))).toBe(89_985 + 2);
  expect(index.distance(at(0, 80_000), at(2, 80_500))).toBe(1000 + 2 + 500);
});

test('it refuses walls and an edited grid', () => {
  const { grid } = tileWorld('.#./...');
  const index = prepare(grid);
  expectError(() => index.distance(at(0, 1), at(0, 0)), 'start-on-wall');
  expectError(() => index.path(at(0, 0), at(9, 9)), 'goal-off-grid');
  grid.setOpen(at(0, 1), true);
  expectError(() => index.distance(at(0, 0), at(0, 2)), 'grid-changed');
  expectError(() => index.path(at(0, 0), at(0, 2)), 'grid-changed');
  expect(prepare(grid).distance(at(0, 0), at(0, 2))).toBe(2);
  expectError(() => index.toBytes(), 'grid-changed');
  expect([grid].map(prepare)[0].distance(at(0, 0), at(0, 2))).toBe(2);
});

const field = (side) => randomTileWorld({ rows: side, cols: side }, 0.15, seededRandom(4));

test('a budget too small for any form is refused', () => {
  expectError(() => prepare(field(40).grid, { maxMemory: 1000 }), 'too-large', 'maxMemory');
});

test('preparing reports how far it is, and can be cancelled', async () => {
  const { grid } = field(120);
  const shares = [];
  await prepareAsync(grid, { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.some((share) => share > 0.3 && share < 0.9), shares.at(-1)]).toEqual([
    0,
    true,
    1,
  ]);

  const stopper = new AbortController();
  const onProgress = (share) => share > 0.3 && stopper.abort();
  expectError(() => prepare(grid, { signal: stopper.signal, onProgress }), 'cancelled');
  const edit = (share) => share > 0.3 && grid.setWeight(at(0, 0), 2);
  await expect(prepareAsync(grid, { onProgress: edit })).rejects.toMatchObject({
    code: 'grid-changed',
  });
});

test('stored bytes are refused for another grid, and after any damage', () => {
  const { grid } = field(9);
  const bytes = prepare(grid).toBytes();
  for (let place = 0; place < bytes.length; place++)
    expect(() => loadIndex(grid, bytes.with(place, bytes[place] ^ 16))).toThrow(/index/);
  for (const length of [0, 7, 40, bytes.length - 8])
    expectError(() => loadIndex(grid, bytes.subarray(0, length)), 'malformed-input');
  expectError(() => loadIndex(Grid.walled(grid), bytes), 'grid-changed', 'another grid');
  grid.setWeight(at(3, 3), 2);
  expectError(() => loadIndex(grid, bytes), 'grid-changed');
});

test('an index loads from shared memory or at any offset, and outlives the bytes', () => {
  const world = { ...field(12), diagonal: 'no-cutting' };
  const bytes = prepare(world.grid, { diagonal: true }).toBytes();
  const starts = allCells(world.grid).filter(world.isOpen).slice(0, 2);
  for (const offset of [0, 3]) {
    const shared = new Uint8Array(new SharedArrayBuffer(offset + bytes.length), offset);
    shared.set(bytes);
    expectAllPairsFrom(world, starts, loadIndex(world.grid, shared));
  }
  const index = loadIndex(world.grid, bytes);
  bytes.fill(0);
  expectAllPairsFrom(world, starts, index);
});

test.each(['subgoals', 'corridors'])('a stored index of version 1 with %s opens', (name) => {
  const world = { ...field(12), diagonal: 'no-cutting' };
  if (name === 'corridors') {
    world.weight = ({ row, col }) => 1 + ((row * col) % 4) / 2;
    world.grid.setWeights(allCells(world.grid).map(world.weight));
  }
  const index = loadIndex(
    world.grid,
    readFileSync(new URL(`fixtures/${name}-v1.index`, import.meta.url)),
  );
  expectAllPairsFrom(world, allCells(world.grid).filter(world.isOpen).slice(40, 44), index);
});

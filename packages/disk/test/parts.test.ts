import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { solve } from '@mazeworks/core';
import { generatePart, joinParts, MazeFile } from '@mazeworks/disk';
import { generate, tiledBacktracker } from '@mazeworks/generators';
import { format } from '@mazeworks/io';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { budgets, expectCheapest, folder, opened, path, randomMaze, recipes } from './support.js';

const newFolder = () => mkdtempSync(join(folder, 'parts-'));
const shardsOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ index: count - at, count }));
const PERFECT = { rows: 60, cols: 70, kind: 'perfect', seed: 1 };

async function reduceAll(file, count, options) {
  const parts = newFolder();
  for (const shard of shardsOf(count)) await file.reduce({ parts, shard, ...options });
  return parts;
}

test('the parts of any number of shards answer any question', async () => {
  await fc.assert(
    fc.asyncProperty(
      recipes,
      budgets,
      fc.integer({ min: 1, max: 7 }),
      async (recipe, tiny, count) => {
        const maze = randomMaze(recipe);
        const file = await opened(maze, 3, { scratch: folder, tiny });
        const parts = await reduceAll(file, count);
        for (let question = 0; question < 2; question++) {
          const [start, goal] = [maze.some(), maze.some()];
          expectCheapest(await file.solve({ start, goal, parts }), maze.grid, start, goal);
        }
        file.close();
      },
    ),
    { numRuns: 25 },
  );
});

test("with parts, a perfect maze is read only around the question's ends", async () => {
  const file = await opened(randomMaze({ ...PERFECT, rows: 200, cols: 200 }));
  const parts = await reduceAll(file, 3);
  const { visited } = await file.solve({
    start: { row: 5, col: 5 },
    goal: { row: 150, col: 170 },
    parts,
  });
  expect(visited).toBe(2 * 16 ** 2);
});

test('threads change no byte of a part', async () => {
  const file = await opened(randomMaze(PERFECT));
  const bytes = [];
  for (const threads of [1, 2])
    bytes.push(readFileSync((await file.reduce({ parts: newFolder(), threads })).path));
  expect(bytes[0].equals(bytes[1])).toBe(true);
});

test('every unfit part is named, and a copy of the maze is the same maze', async () => {
  const foreign = await reduceAll(await opened(randomMaze({ ...PERFECT, seed: 2 })), 6);
  const maze = randomMaze(PERFECT);
  const parts = await reduceAll(await opened(maze), 6);
  copyFileSync(path, join(folder, 'copy.maze'));
  const file = await MazeFile.open(join(folder, 'copy.maze'), { tiny: { side: 16 } });
  onTestFinished(() => file.close());
  expectCheapest(await file.solve({ parts }), maze.grid, maze.starts, maze.goals);

  const part = (index, from = parts) => join(from, `reduced-${index}-of-6.part`);
  copyFileSync(part(1), part(6));
  rmSync(part(2));
  writeFileSync(
    part(3),
    readFileSync(part(3)).map((byte, at) => (at === 400 ? ~byte : byte)),
  );
  truncateSync(part(4), 10);
  copyFileSync(part(5, foreign), part(5));
  const { count, faults } = await file.solve({ parts }).catch((error) => error);
  expect(faults.map(({ index, reason }) => `${index} ${reason}`)).toEqual([
    '2 is missing',
    '3 is damaged',
    '4 is damaged',
    expect.stringContaining('5 was made from another maze'),
    '6 holds what belongs in reduced-1-of-6.part',
  ]);
  for (const { index } of faults) await file.reduce({ parts, shard: { index, count } });
  expectCheapest(await file.solve({ parts }), maze.grid, maze.starts, maze.goals);
});

test('a maze that was rewritten in place no longer takes its parts', async () => {
  const parts = await reduceAll(await opened(randomMaze(PERFECT)), 1);
  const file = await opened(randomMaze({ ...PERFECT, seed: 2 }));
  await expect(file.solve({ parts })).rejects.toThrow('another maze');
});

test('a cancelled shard leaves no part', async () => {
  const [file, parts, stop] = [
    await opened(randomMaze(PERFECT)),
    newFolder(),
    new AbortController(),
  ];
  const work = file.reduce({ parts, signal: stop.signal, onProgress: () => stop.abort() });
  await expect(work).rejects.toMatchObject({ code: 'cancelled' });
  expect(existsSync(join(parts, 'reduced-1-of-1.part'))).toBe(false);
});

test.each([
  [700, 300, 2, 2],
  [513, 70, 5, 1],
  [3, 2, 1, 1],
])(
  '%i by %i cells in %i shards are the bytes of one process',
  async (rows, cols, count, threads) => {
    const options = { rows, cols, seed: 7, parts: newFolder() };
    for (const shard of shardsOf(count)) await generatePart({ ...options, shard, threads });
    const whole = format(generate(tiledBacktracker, { rows, cols, seed: 7 }), { format: 'binary' });
    expect(Buffer.concat([...(await joinParts(options))]).equals(whole)).toBe(true);
    await expect(joinParts({ ...options, seed: 8 })).rejects.toThrow('another maze');
  },
);

test('parts of version 1 still open', async () => {
  const parts = fileURLToPath(new URL('fixtures/parts-v1', import.meta.url));
  const options = { rows: 3, cols: 2100, seed: 1 };
  const maze = generate(tiledBacktracker, options);
  writeFileSync(path, Buffer.concat([...(await joinParts({ ...options, parts }))]));
  const file = await MazeFile.open(path);
  onTestFinished(() => file.close());
  const { moves } = solve(maze.grid, { start: maze.starts, goal: maze.goals });
  expect((await file.solve({ parts })).moves).toBe(moves);
});

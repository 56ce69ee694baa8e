import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, kruskal, obstacles, terrain } from '@mazeworks/generators';
import { formatChunks } from '@mazeworks/io';
import { expect, test } from 'vitest';
import { referenceCost } from '../../../packages/core/test/support/reference.js';
import { at, worldOf } from '../../../packages/core/test/support/worlds.js';
import { bench, folder, get, put, rowsOf } from './support.js';

const cheapest = ({ grid, starts, goals }) =>
  referenceCost({ ...worldOf(grid), weight: (cell) => grid.weightAt(cell) }, starts, goals);
const store = (name, maze, format) =>
  writeFileSync(join(folder, name), Buffer.concat([...formatChunks(maze, { format })]));

test('rectangles, densities and terrain are the mazes of the generators, and every sample is in the CSV', () => {
  const flags = '--sizes 20x50 --density 0.35 --terrain roads --rounds 2 --samples raw.csv';
  const rows = rowsOf(bench(`run --json ${flags}`));
  const size = { rows: 20, cols: 50, seed: 1 };
  expect(rows).toMatchObject([
    { ...size, density: 0.35, cost: cheapest(generate(obstacles, { ...size, density: 0.35 })) },
    {
      ...size,
      engine: expect.any(String),
      cost: cheapest(generate(terrain, { ...size, terrain: 'roads' })),
    },
  ]);
  const [head, ...lines] = get('raw.csv')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const samples = lines.map((line) => Object.fromEntries(head.map((name, at) => [name, line[at]])));
  const warm = samples.filter((it) => it.terrain === 'roads' && it.pass !== '0');
  const times = warm.map(({ ms }) => Number(ms)).sort((a, b) => a - b);
  expect([times.length, new Set(warm.map(({ round }) => round)).size]).toEqual([
    rows[1].samples,
    2,
  ]);
  const middle = (times[times.length >> 1] + times[(times.length - 1) >> 1]) / 2;
  expect(middle).toBeCloseTo(rows[1].medianMs, 9);
});

test("rules come from flags and from the maze's file, and a contender that cannot know them is skipped", () => {
  const { grid } = generate(obstacles, { rows: 3, cols: 9, density: 0 });
  const rules = { portals: [{ from: at(0, 1), to: at(1, 8), cost: 2 }] };
  store('gate.json', { grid, starts: [at(0, 0)], goals: [at(2, 8)], rules }, 'json');
  put(
    'blind.mjs',
    'export const blind = () => 10;\nexport const told = ({ turnCost }) => 4 + turnCost;',
  );
  const run = bench(
    'run --files gate.json --turn-cost 0.5 --rounds 1 --plugin blind.mjs --out gate-run.json --program true',
  );
  expect(JSON.parse(get('gate-run.json'))).toMatchObject({
    results: [{ solver: 'auto', cost: 4.5 }, { failure: 'wrong' }, { solver: 'told', cost: 4.5 }],
    skipped: [{ solver: 'true', reason: expect.stringContaining('portals') }],
  });
  expect(run.status).toBe(1);
  expect(bench('report gate-run.json').stdout).toMatch(/true on .* skipped: it cannot be told/);
});

test('a .maze file past the memory limit is solved from disk', () => {
  const maze = generate(kruskal, { rows: 200, cols: 300, seed: 1 });
  store('large.maze', maze, 'binary');
  const run = bench(
    'run --files large.maze --max-memory 40 --solvers auto,astar --rounds 1 --json',
  );
  const [row] = rowsOf(run);
  expect(row).toMatchObject({ onDisk: true, engine: 'tiles', moves: cheapest(maze) });
  expect(row.peakMemoryBytes).toBeLessThan(40e6);
  expect(row.bytesRead / statSync(join(folder, 'large.maze')).size).toSatisfy(
    (it) => it > 0.2 && it < 2,
  );
  expect(run.stderr).toMatch(/skipped astar .* from disk/);
});

test.each(['kruskal', 'obstacles'])(
  'on %s, a contender that misses an edit is wrong',
  (generator) => {
    const core = new URL('../../../packages/core/dist/index.js', import.meta.url);
    put(
      'edits.mjs',
      `import { solve } from '${core}';
     const copying = { setup: (grid) => grid.clone(), find: (copy, { start, goal }) => solve(copy, { start, goal }) };
     export const afresh = copying;
     export const deaf = { ...copying, update() {} };
     export const following = { ...copying, update(copy, edits) {
       for (const { cell, neighbor, open } of edits)
         if (neighbor) copy[open ? 'link' : 'unlink'](cell, neighbor); else copy.setOpen(cell, open);
     } };`,
    );
    const flags = `--generators ${generator} --sizes 24 --pairs 8 --edits 30 --searcher --rounds 1`;
    const run = bench(
      `run --json ${flags} --plugin edits.mjs --solvers auto,afresh,following,deaf`,
    );
    const failed = Object.fromEntries(rowsOf(run).map((row) => [row.solver, 'error' in row]));
    expect(failed).toEqual({ auto: false, afresh: false, following: false, deaf: true });
  },
);

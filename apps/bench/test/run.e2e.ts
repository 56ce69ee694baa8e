import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { generate, kruskal } from '@mazeworks/generators';
import { expect, test } from 'vitest';
import { referenceCost } from '../../../packages/core/test/support/reference.js';
import { worldOf } from '../../../packages/core/test/support/worlds.js';
import { loadSuite, shardOf } from '../dist/suite/suite.js';
import { bench, fixture, folder, get, local, put, rowsOf } from './support.js';

const SMALL = 'run --generators kruskal --sizes 32 --rounds 1 --json';
const MISFITS = local('plugins/misfits.js');

test('run reports the right length for each solver and seed, with its timing', () => {
  const run = bench(`${SMALL} --seed 5 --seed 6 --plugin`, local('../../../examples/plugin.js'));
  const expected = [5, 6].flatMap((seed) => {
    const { grid, starts, goals } = generate(kruskal, { rows: 32, cols: 32, seed });
    const moves = referenceCost(worldOf(grid), starts, goals);
    return ['bfs', 'my-bfs'].map((solver) => ({ solver, seed, status: 'found', moves }));
  });
  expect(run.status).toBe(0);
  expect(rowsOf(run)).toMatchObject(expected);
  const [{ medianMs, cellsPerSecond }] = rowsOf(run);
  expect((cellsPerSecond * medianMs) / 1000).toBeCloseTo(32 * 32);
});

test('results keep every field that a stored run has', () => {
  const flags =
    '--sizes 32 --generators kruskal --solvers bfs,jps --rounds 3 --threads 2 --shard 1/1';
  const fresh = JSON.parse(bench(`run --json ${flags}`).stdout);
  const fields = (record) => expect.arrayContaining(Object.keys(record));
  for (const stored of ['results-v1.json', 'results-v1-full.json'].map(fixture)) {
    expect([fresh, fresh.machine, ...fresh.results].map(Object.keys)).toEqual(
      [stored, stored.machine, stored.results[0]].map(fields),
    );
    expect(fresh.results[0]).toMatchObject({
      moves: stored.results[0].moves,
      throughput: { threads: 2 },
    });
  }
});

test('a suite names files from its own folder, and weights count', () => {
  mkdirSync(join(folder, 'suite'));
  put('suite/hills.txt', 'S9E\n111\n');
  put('suite/suite.json', { solvers: ['astar', 'bfs'], files: ['hills.txt'], rounds: 1 });
  const run = bench('run suite/suite.json --out hills.json');
  expect(JSON.parse(get('hills.json')).results).toMatchObject([
    { solver: 'astar', file: 'hills.txt', seed: null, moves: 4 },
  ]);
  expect(run.stderr).toMatch(/skipped bfs .* ignores weights/);
});

test('each way that a plug-in can fail is one row, and the rest go on', () => {
  const run = bench(`${SMALL} --max-memory 500 --plugin`, MISFITS);
  const outcomes = rowsOf(run).map(({ solver, status, failure }) => [solver, failure ?? status]);
  expect(Object.fromEntries(outcomes)).toEqual({
    bfs: 'found',
    throws: 'threw',
    exits: 'threw',
    hoards: 'out-of-memory',
    aborts: 'crashed',
    'cuts-through': 'wrong',
    'denies-a-path': 'wrong',
    'gives-up': 'wrong',
    'lapses-later': 'wrong',
    'edits-the-grid': 'wrong',
    'edits-and-throws': 'threw',

    'needs-shared-cells': 'found',
  });
  expect(run.stderr).toMatch(/throws on .* failed: no, at misfits\.js:\d+:\d+\n/);
  expect(run.status).toBe(1);
});

// Apart from the others, which on a busy machine would run into so short a limit.
test('a plug-in that hangs is one row, and the rest go on', () => {
  const run = bench(`${SMALL} --timeout 4 --plugin`, local('plugins/hangs.js'));
  expect(rowsOf(run)).toMatchObject([
    { solver: 'bfs', status: 'found' },
    { solver: 'hangs', failure: 'timeout' },
    { solver: 'comes-after', status: 'found' },
  ]);
  expect(run.status).toBe(1);
});

test('a case that cannot fit is refused with the amount', () => {
  const run = bench('run --generators kruskal --sizes 32768,8 --rounds 1 --max-memory 500 --json');
  expect(rowsOf(run)).toMatchObject([
    { failure: 'too-large', error: expect.stringMatching(/needs about [\d.]+ GB/) },
    { status: 'found' },
  ]);
});

test('a profile holds the search, and neither the generator nor the check', () => {
  const run = bench('run --generators kruskal --sizes 128 --rounds 1 --profile profiles');
  const [file] = readdirSync(join(folder, 'profiles'));
  const { nodes, samples, timeDeltas } = JSON.parse(get(`profiles/${file}`));
  const scripts = nodes.map(({ callFrame }) => callFrame.url).join();
  expect(scripts).toContain('bfs.js');
  expect(scripts).not.toMatch(/kruskal|check-path|reference/);
  expect(samples.length).toBe(timeDeltas.length);
  expect(run.stdout).toMatch(/%\s+\w+\s+striped-bfs\.js:\d+/);
});

test('a profile blames a plug-in that is small enough to inline, and not the harness', () => {
  put(
    'slow.mjs',
    `function dawdle(n) { let x = 1; for (let i = 0; i < n; i++) x = Math.imul(x, 31) + i | 0; return x; }
    export function mine() { globalThis.kept = dawdle(1e5); return 1; }`,
  );
  put('pair.txt', 'SE\n');
  const run = bench('run --files pair.txt --rounds 1 --plugin slow.mjs --profile mine');
  expect(run.stdout).toMatch(/mine on .*\n.*%\s+\w+\s+slow\.mjs:\d\n/);
});

test.each(['quick', 'standard', 'huge'])(
  'shards of the %s suite hold each maze once',
  async (name) => {
    const suite = await loadSuite(local(`../../../benchmarks/suites/${name}.json`), {});
    const shards = [1, 2, 3, 4, 5].map((index) => shardOf(suite, { index, count: 5 }).workloads);
    const names = (mazes) => mazes.map((maze) => JSON.stringify(maze)).sort();
    expect(names(shards.flat())).toEqual(names(suite.workloads));
    expect(shards[0].length - shards[4].length).toBeLessThanOrEqual(1);
  },
);

test.each([
  ['--sizes 0', '--sizes: expected a whole number'],
  ['--sizes 2.5', 'whole number'],
  ['--sizes 40000', '32768'],
  ['--solvers magic', 'bidirectional'],
  ['--generators magic', 'braided'],
  ['--shard 3/2', 'I/N'],
  ['--threads 0', 'threads'],
  ['--plugin absent.js', 'no such file'],
  ['--plugin empty.mjs', 'exports no solver'],
  ['--files absent.txt', 'no such file'],
  ['--out absent/results.json', 'no such file'],
  ['--out results.pdf', '.html'],
  ['typo.json', '"size"'],
  ['--sizes 8 --solvers bfs --max-weight 3', 'every case was skipped'],
  ['--baseline magic', 'unknown solver "magic"'],
  ['--pairs 0', '--pairs: expected a whole number'],
  ['--apart 5', 'needs --pairs'],
  ['--gppc absent', 'must be built'],
  ['--resume', 'needs --out'],
  ['--resume --out stored.json', 'other settings'],
  ['--timeout 0', '--timeout: expected a number above 0'],
  ['--files absent.txt empty.mjs', 'the suite empty.mjs'],
  ['stored.json', 'holds results'],
  ['small.json --out ./small.json', 'may not overwrite'],
  ['--files tiles.md --out tiles.md', 'may not overwrite'],
])('run %s is exit 2, with the cause', (flags, cause) => {
  put('typo.json', { size: [8] });
  put('empty.mjs', '');
  put('stored.json', fixture('results-v1.json'));
  put('small.json', { sizes: [8] });
  put('tiles.md', 'S.E\n');
  expect(bench(`run ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

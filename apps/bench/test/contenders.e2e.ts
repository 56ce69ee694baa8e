import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench, folder, get, has, isAlive, local, put, rowsOf } from './support.js';

const ONCE = 'run --sizes 16 --rounds 1 --json';
const example = (name) => local(`../../../examples/${name}`);
const byName = (run) => Object.fromEntries(rowsOf(run).map((row) => [row.solver, row]));
const programs = (commands) =>
  Object.entries(commands).flatMap(([name, command]) => ['--program', `${name}: ${command}`]);

test('functions and set-ups are timed and checked, and each misfit is one failed row', () => {
  const run = bench(
    `${ONCE} --generators braided --pairs 5 --solvers prepared --baseline bfs --plugin`,
    local('plugins/functions.js'),
    ...['--plugin', example('functions.js')],
  );
  const rows = byName(run);
  const right = { status: 'found', moves: rows.bfs.moves };
  expect(rows).toMatchObject({
    prepared: { ...right, setupMs: expect.any(Number) },
    cells: right,
    counted: { ...right, visited: 5 * 7, cpuMs: expect.any(Number) },
    plain: right,
    reusing: right,
    distance: { ...right, distanceOnly: true },
    slowToSetUp: { ...right, paysAgainst: 'bfs' },
    offByOne: { failure: 'wrong', error: expect.stringMatching(/^from row \d+.*its distance/) },
    forgets: { failure: 'wrong', error: expect.stringContaining('undefined') },
    movesTheGoal: { failure: 'wrong' },
    throwsNull: { failure: 'threw', error: 'it threw null', output: 'last words\n' },
  });
  expect(rows.slowToSetUp.setupMs).toBeGreaterThanOrEqual(199);
  expect(rows.slowToSetUp.setupBytes).toBeGreaterThan(1.9e7);
  const { speedup, speedupInterval, meanMs } = rows.cells;
  expect(speedup).toBeCloseTo(rows.bfs.meanMs / meanMs);
  expect([speedupInterval[0] < speedup, speedup < speedupInterval[1]]).toEqual([true, true]);
  expect(run.status).toBe(1);
});

test.runIf(has('cc') && has('python3'))(
  'the example programs agree with the library under every kind of rule',
  () => {
    execFileSync('cc', ['-O2', '-o', join(folder, 'program'), example('program.c')]);
    const workloads = [
      { generators: ['obstacles'] },
      { generators: ['braided'], maxWeight: 9, corners: 'cut-corners' },
      { generators: ['kruskal'], tiles: true, diagonal: true },
    ];
    put('rules.json', { workloads, pairs: 12, solvers: ['dijkstra'] });
    const commands = programs({
      c: './program',
      aimed: './program astar',
      python: `python3 '${example('program.py')}'`,
    });
    const rows = rowsOf(bench(`${ONCE} rules.json`, ...commands));
    expect(rows).toMatchObject(
      [0, 4, 8].flatMap((first) =>
        ['dijkstra', 'c', 'aimed', 'python'].map((solver) => ({
          solver,
          cost: expect.closeTo(rows[first].cost, 6),
        })),
      ),
    );
  },
);

test("a program's times are its own, and one that fails keeps its output and leaves no process", () => {
  put('pair.txt', 'SE\n');
  const answering = (answer) =>
    `echo ready 7000000; while read word rest; do if [ $word = query ]; then echo ${answer}; fi; done`;
  const run = bench(
    `${ONCE} --files pair.txt --timeout 4`,
    ...programs({
      right: `sleep 600 & echo $! >> pids; ${answering('path 3000000 1')}`,
      counts: answering('path 3000000 1 visited=2 cpu=2000000'),
      dawdles: answering('path 1 131').replace('7000000', '0 suboptimal'),
      wrong: answering('path 1 2'),
      rubbish: 'echo Hello; sleep 600',
      endless: 'echo ready 0; tr -d "\\n" < /dev/zero',
      crashes: 'echo Oh no >&2; kill -SEGV $$',
      hangs: 'sleep 600 & echo $! $$ >> pids; echo Thinking >&2; wait',
      absent: './absent',
      declines: 'echo skip not today',
    }),
  );
  expect(byName(run)).toMatchObject({
    right: { status: 'found', medianMs: 3, setupMs: 7 },
    counts: { visited: 2, cpuMs: 2, coldMs: 3 },
    dawdles: { moves: 3, meanCostRatio: 3, worstCostRatio: 3 },
    wrong: { failure: 'wrong' },
    rubbish: { failure: 'wrong', output: 'Hello\n' },
    endless: { failure: 'wrong' },
    crashes: { failure: 'crashed', output: 'Oh no\n' },
    hangs: { failure: 'timeout', output: 'Thinking\n' },
    absent: { failure: 'crashed', output: expect.stringContaining('absent') },
  });
  expect(run.stderr).toMatch(/skipped declines .*not today/);
  expect(get('pids').trim().split(/\s/).map(isAlive)).toEqual([false, false, false]);
});

test('at any angle, a plug-in and a program are held to the shortest legal path', () => {
  put('door.txt', '.....\nS.#.E\n..#..\n');
  put(
    'lines.mjs',
    `export const through = ({ start, goal }) => [start, { x: 2, y: 2 }, { x: 3, y: 2 }, goal];
     export const wide = ({ start, goal }) => ({ points: [start, { x: 2, y: 0 }, goal] });`,
  );
  const program = `straight: echo ready 0; while read word _; do [ $word = query ] && echo points 900 0 1 4 1; done`;
  const rows = byName(
    bench(
      'run --rounds 1 --json --any-angle --files door.txt --plugin lines.mjs --program',
      program,
    ),
  );
  expect(rows).toMatchObject({
    plane: { cost: 4, anyAngle: true },
    straight: { cost: 4 },
    through: { failure: 'wrong', error: expect.stringContaining('meets a wall') },
    wide: { failure: 'wrong', error: expect.stringContaining('the cheapest costs 4') },
  });
});

test('with agents, the plans of a plug-in and of a program are checked for collisions', () => {
  put('bay.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n@.@\n');
  put('bay.scen', 'version 1\n0 bay.map 3 2 0 0 2 0 2\n0 bay.map 3 2 2 0 0 0 2\n');
  put(
    'planners.mjs',
    `export const headOn = ({ agents }) => agents.map((it) => [it.start, { row: 0, col: 1 }, it.goal]);
     export const idle = ({ agents }) => ({ paths: agents.map((it) => [it.start]) });`,
  );
  const program = `patient: echo ready 0; while read word _; do [ $word = agents ] && echo plan 900 12w01 ww33; done`;
  const rows = byName(
    bench(
      'run --rounds 1 --json --agents 2 --files bay.scen --plugin planners.mjs --program',
      program,
    ),
  );
  expect(rows).toMatchObject({
    lacam: { agents: 2, status: 'found' },
    patient: { cost: 9, moves: 5, meanCostRatio: 9 / 4 },
    headOn: { failure: 'wrong', error: expect.stringContaining('agents 0 and 1 are both on 0,1') },
    idle: {
      failure: 'wrong',
      error: expect.stringContaining('does not go from its start to its goal'),
    },
  });
});

test('an entry of the competition runs unchanged, and one that cuts corners is wrong', () => {
  for (const [name, setting] of Object.entries({
    honest: '',
    cheat: 'CHEAT=1',
    detour: 'DETOUR=1',
  })) {
    mkdirSync(join(folder, name));
    put(
      `${name}/run`,
      `#!/bin/sh\n${setting} '${process.execPath}' '${local('programs/entry.js')}' "$@"\n`,
    );
    chmodSync(join(folder, name, 'run'), 0o755);
  }
  const rows = byName(
    bench(
      `${ONCE} --generators obstacles --pairs 20 --diagonal --gppc honest --gppc cheat --gppc detour --suboptimal cheat,detour`,
    ),
  );
  expect(rows).toMatchObject({
    honest: { cost: expect.closeTo(rows.auto.cost, 6), medianMs: 2.5 },
    cheat: { failure: 'wrong', error: expect.stringContaining('illegal') },
  });
  // Two straight moves take the place of each diagonal one.
  expect(rows.detour.meanCostRatio).toBeGreaterThan(1.01);
  expect(rows.detour.worstCostRatio).toBeLessThan(Math.SQRT2 + 1e-9);
  expect(rows.honest.distanceOnly).toBeUndefined();
  expect(readdirSync(join(folder, 'honest'))).toEqual(['run']);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench, folder, get, has, isAlive, local, PROGRAM, put, shell } from './support.js';

const SMALL = 'run --generators kruskal --sizes 8 --rounds 1';
const stored = (name) => JSON.parse(get(name));

test.runIf(existsSync('/dev/full')).each([
  ['a reader that has gone', '| true', /^$/],
  ['a full disk', '> /dev/full', /^maze-bench: stdout: .*space.*\n$/],
])('results are saved in spite of %s on stdout', (name, redirection, complaint) => {
  const { stderr } = shell(`maze-bench ${SMALL} --out '${name}.json' ${redirection}`);
  expect(stored(`${name}.json`).results).toMatchObject([{ status: 'found' }]);
  expect(stderr).toMatch(complaint);
});

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('a sweep ended by %s leaves no process, and resumes from its file', async (signal, status) => {
  put('stall', '');
  put('pair.txt', 'SE\n');
  const program = `p: if [ -e stall ]; then echo $$ >&2; exec sleep 600; fi; echo ready 0;
    while read word rest; do if [ $word = query ]; then echo distance 1 1; fi; done`;
  const flags = `run --files pair.txt --rounds 1 --out ${signal}.json --program`;
  const child = spawn(process.execPath, [PROGRAM, ...flags.split(' '), program], { cwd: folder });
  const [pid] = await once(child.stderr, 'data');
  child.kill(signal);
  expect((await once(child, 'exit'))[0]).toBe(status);
  await expect.poll(() => isAlive(String(pid).trim())).toBe(false);
  const before = stored(`${signal}.json`);
  expect(before).toMatchObject({ interrupted: true, results: [{ solver: 'bfs' }] });

  rmSync(join(folder, 'stall'));
  expect(bench(flags, program).status).toBe(0);
  const after = stored(`${signal}.json`);
  expect(after.results).toEqual([
    before.results[0],
    expect.objectContaining({ solver: 'p', moves: 1 }),
  ]);
  expect(after.interrupted).toBeUndefined();
});

test('a run does not resume from results of a plug-in that has since changed', () => {
  put('pair.txt', 'SE\n');
  const flags = 'run --files pair.txt --rounds 1 --plugin mine.mjs --out changed.json';
  put('mine.mjs', 'export const mine = () => 1;');
  bench(flags);
  put('changed.json', { ...stored('changed.json'), interrupted: true });
  put('mine.mjs', 'export const mine = () => 100;');
  expect(bench(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining('afresh') });
});

test.runIf(has('parallel'))("the manual's recipe for GNU parallel covers the sweep once", () => {
  const manual = readFileSync(local('../../../docs/maze-bench.md'), 'utf8');
  const [, recipe] = /```sh\n(parallel [^`]+)```/.exec(manual);
  put('suite.json', { generators: ['kruskal'], sizes: [8], seeds: [1, 2, 3], rounds: 1 });
  const run = shell(`set -e\n${recipe}maze-bench report shard-*.json --out sweep.csv`);
  expect(run).toMatchObject({ status: 0, stderr: expect.not.stringContaining('maze-bench:') });
  const seeds = get('sweep.csv').match(/(?<=^bfs,kruskal,,8,8,)\d/gm);
  expect(seeds.sort()).toEqual(['1', '2', '3']);
  expect(get('sweep.html')).toContain('<svg');
});

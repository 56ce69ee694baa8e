// Makes what the suites in ../yardstick need, and hands each to maze-bench.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { format } from '@mazeworks/io';
import { gameMap, roomMap } from './maps.js';

const ROOT = join(import.meta.dirname, '../..');
const SUITES = join(ROOT, 'benchmarks/yardstick');
const CACHE = join(ROOT, 'benchmarks/node_modules/.cache/yardstick');

const known = readdirSync(SUITES).map((file) => basename(file, '.json'));
const words = process.argv.slice(2);
const firstFlag = words.findIndex((word) => word.startsWith('-'));
const flags = firstFlag < 0 ? [] : words.splice(firstFlag);
if (flags.includes('--help') || !words.every((name) => known.includes(name))) {
  console.error(
    `Usage: yardstick [SUITE...] [flags of maze-bench run]\nSuites: ${known.join(', ')}`,
  );
  process.exit(2);
}

mkdirSync(CACHE, { recursive: true });
for (const [name, grid] of Object.entries({ rooms: roomMap(512), country: gameMap(512) })) {
  const text = format({ grid, starts: [], goals: [] }, { format: 'movingai' });
  writeFileSync(join(CACHE, `${name}.map`), text);
}
const compile = ['-O3', '-o', join(CACHE, 'program'), join(ROOT, 'examples/program.c')];
if (spawnSync('cc', compile, { stdio: 'inherit' }).status !== 0)
  console.error('cc did not build the C baseline, so its cases will fail.');

for (const name of words.length > 0 ? words : known) {
  const results = join(CACHE, `${name}.json`);
  console.error(`\n${name}`);
  const args = ['run', join(SUITES, `${name}.json`), '--out', results, '--no-resume', ...flags];
  const program = join(ROOT, 'apps/bench/bin/maze-bench.js');
  const { status } = spawnSync(process.execPath, [program, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
}

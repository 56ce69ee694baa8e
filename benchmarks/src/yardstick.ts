// Makes what the suites in ../yardstick need, and hands each to maze-bench.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { formatChunks } from '@mazeworks/io';
import { CHANGE_SUITES } from './changes.js';
import { COMMAND_SUITES } from './commands.js';
import { engines } from './engines.js';
import { games } from './games.js';
import { MAPS } from './maps.js';
import { shapes } from './shapes.js';

const ROOT = join(import.meta.dirname, '../..');
const SUITES = join(ROOT, 'benchmarks/yardstick');
const CACHE = join(ROOT, 'benchmarks/node_modules/.cache/yardstick');

const BY_NAME: Partial<Record<string, (folder: string, side?: string) => unknown>> = {
  ...COMMAND_SUITES,
  ...CHANGE_SUITES,
  engines,
  games,
  shapes,
};

const known = readdirSync(SUITES).map((file) => basename(file, '.json'));
const words = process.argv.slice(2);
const firstFlag = words.findIndex((word) => word.startsWith('-'));
const flags = firstFlag < 0 ? [] : words.splice(firstFlag);
if (flags.includes('--help') || !words.every((name) => known.includes(name) || name in BY_NAME)) {
  console.error(
    `Usage: yardstick [SUITE...] [flags of maze-bench run]\nSuites: ${known.join(', ')}\nOnly by name: ${Object.keys(BY_NAME).join(', ')}`,
  );
  process.exit(2);
}

mkdirSync(CACHE, { recursive: true });
const compile = ['-O3', '-o', join(CACHE, 'program'), join(ROOT, 'examples/program.c')];
if (spawnSync('cc', compile, { stdio: 'inherit' }).status !== 0)
  console.error('cc did not build the C baseline, so its cases will fail.');
for (const name of words)
  await BY_NAME[name]?.(
    CACHE,
    flags.includes('--sizes') ? flags[flags.indexOf('--sizes') + 1] : undefined,
  );
const suites = words.length > 0 ? words.filter((name) => known.includes(name)) : known;
const settings = suites.map((name) => readFileSync(join(SUITES, `${name}.json`), 'utf8')).join();
for (const [name, make] of Object.entries(MAPS)) {
  if (!settings.includes(`/${name}.maze`)) continue;
  writeFileSync(
    join(CACHE, `${name}.maze`),
    Buffer.concat([...formatChunks(make(), { format: 'binary' })]),
  );
}

for (const name of suites) {
  const results = join(CACHE, `${name}.json`);
  console.error(`\n${name}`);
  const args = ['run', join(SUITES, `${name}.json`), '--out', results, '--no-resume', ...flags];
  const program = join(ROOT, 'apps/bench/bin/maze-bench.js');
  const { status } = spawnSync(process.execPath, [program, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
}

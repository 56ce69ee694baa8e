import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));
export const PROGRAM = local('../bin/maze-bench.js');
export const folder = mkdtempSync(join(tmpdir(), 'maze-bench-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the program in a scratch folder. `words` are split at spaces, and `more` are not. */
export const bench = (words, ...more) =>
  spawnSync(process.execPath, [PROGRAM, ...words.split(' '), ...more], {
    encoding: 'utf8',
    cwd: folder,
    maxBuffer: Infinity,
  });

export const rowsOf = ({ stdout }) => JSON.parse(stdout).results;

export const put = (name, content) =>
  writeFileSync(
    join(folder, name),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
export const get = (name) => readFileSync(join(folder, name), 'utf8');
export const fixture = (name) => JSON.parse(readFileSync(local(`fixtures/${name}`), 'utf8'));

/** The first stored results, with one row for each set of changes to its own. */
export function resultsWith(...changes) {
  const stored = fixture('results-v1.json');
  return { ...stored, results: changes.map((change) => ({ ...stored.results[0], ...change })) };
}

export const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

/** A process that has ended may stay listed as a zombie, until something collects it. */
export const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());

/** Runs a shell script in which `maze-bench` is the program. */
export function shell(script) {
  put('maze-bench', `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`);
  return spawnSync('sh', ['-c', `chmod +x maze-bench; PATH="$PWD:$PATH"; ${script}`], {
    cwd: folder,
    encoding: 'utf8',
  });
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const MAZE = fileURLToPath(new URL('../bin/maze.js', import.meta.url));
export const FIXTURES = fileURLToPath(
  new URL('../../../packages/io/test/fixtures/', import.meta.url),
);

/** Runs the built program among the fixtures. */
export function maze(args, input = '') {
  const options = { input, cwd: FIXTURES, encoding: 'utf8', maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [MAZE, ...args.split(' ')], options);
}

export const json = (args, input) => JSON.parse(maze(`${args} --json`, input).stdout);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mazeworks-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

/** Runs a script in a folder, with `maze` on its path. It stops at the first failure. */
export function shell(script, cwd) {
  const bin = scratchFolder();
  writeFileSync(join(bin, 'maze'), `#!/bin/sh\nexec '${process.execPath}' '${MAZE}' "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
  return spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' });
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^maze: [^\n]+\n$/);
  expect(stderr).toContain(cause);
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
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

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^maze: [^\n]+\n$/);
  expect(stderr).toContain(cause);
}

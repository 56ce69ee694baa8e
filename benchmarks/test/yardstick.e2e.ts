import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const YARDSTICK = join(import.meta.dirname, '../dist/yardstick.js');

// The harness checks every answer, so an adapter that misreads its library gives a failed row.
test.each([
  ['javascript', '--generators obstacles --seed 1 --pairs 30', 4],
  ['best-first', '--generators braided --tiles', 4],
  ['jump-points', '--pairs 2 --solvers jps', 4],
  ['threads', '--generators kruskal', 2],
  ['rot-js', '--generators eller', 4],
  ['parsing', '--generators eller', 4],
])('every contender of the %s suite is right on a small workload', (suite, flags, rows) => {
  const args = `${suite} --sizes 15 --rounds 1 --out - ${flags}`.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [YARDSTICK, ...args], {
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).results).toHaveLength(rows);
});

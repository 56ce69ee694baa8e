import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench, folder, local, put, shell } from './support.js';

const manual = readFileSync(local('../../../docs/maze-bench.md'), 'utf8');
const [, recipe] = /```sh\n(git worktree [^`]+)```/.exec(manual);
const example = readFileSync(local('../../../examples/functions.js'), 'utf8');
const solver = (repeats) => `${example.replaceAll('export ', '')}
export function mine(question) {
  const paths = Array.from({ length: ${repeats} }, () => plain(question));
  return { path: paths[0], visited: paths.length * question.grid.rows };
}`;

test("the manual's gate fails a commit that repeats its search ten times", () => {
  mkdirSync(join(folder, 'project'));
  const suite = {
    solvers: [],
    plugins: ['solver.mjs'],
    generators: ['kruskal'],
    sizes: [128],
    pairs: 4,
    rounds: 3,
  };
  put('project/suite.json', suite);
  const commit = 'git add .; git -c user.name=A -c user.email=a@example.org commit -qm Solve';
  put('project/solver.mjs', solver(1));
  shell(`cd project; git init -q; ${commit}; git update-ref refs/remotes/origin/main HEAD`);
  put('project/solver.mjs', solver(10));
  expect(shell(`set -e; cd project; ${commit}\n${recipe}`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 of 1 regressed'),
  });
  const compare = (files, metric) =>
    JSON.parse(bench(`compare ${files} --json --metric ${metric}`).stdout).cases;
  expect(compare('project/old.json project/new.json', 'visited')).toMatchObject([
    {
      verdict: 'slower',
      ratio: expect.closeTo(10, 9),
      interval: Array(2).fill(expect.closeTo(10, 9)),
    },
  ]);
  expect(compare('project/new.json project/new.json', 'visited')).toMatchObject([
    { verdict: 'same' },
  ]);
});

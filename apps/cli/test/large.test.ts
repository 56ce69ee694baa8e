import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

test('threads find the length that bfs does, and memory is checked first', () => {
  const file = join(scratchFolder(), 'large.maze');
  maze(`generate --rows 1000 --cols 1000 --braid 0.1 --seed 1 --out ${file}`);
  const { moves } = json(`solve ${file} --solver bfs`);
  for (const threads of [1, 3]) {
    expect(json(`solve ${file} --threads ${threads}`)).toMatchObject({ moves, solver: 'auto' });
  }
  expectRefusal(maze(`solve ${file} --max-memory 2`), 'needs about 3 MB');
  expectRefusal(maze(`solve ${file} --threads 2 --solver dfs`), 'auto');
  expectRefusal(maze(`solve ${file} --threads 0`), '--threads');
  expectRefusal(maze('generate --rows 30000 --cols 30000 --max-memory 100'), 'needs about 1125 MB');
});

test.each([
  ['--algorithm kruskal', 8],
  ['--braid 0.1 --farthest', 26],
  ['--count 2', 3],
])('generate %s counts its own memory', (flags, megabytes) => {
  const run = maze(`generate --rows 1000 --cols 1000 --max-memory 2 ${flags}`);
  expectRefusal(run, `needs about ${megabytes} MB`);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, has, json, maze, scratchFolder, shell } from './support.js';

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

test('a maze past the limit is solved, drawn in part and checked from disk, and leaves no scratch', () => {
  const [file, scratch] = [join(scratchFolder(), 'large.maze'), scratchFolder()];
  maze(
    `generate --algorithm tiled-backtracker --rows 2100 --cols 2000 --seed 1 --threads 2 --out ${file}`,
  );
  const small = `${file} --max-memory 32 --scratch ${scratch}`;
  const solved = maze(`solve ${small} --json --path`).stdout;
  const { moves } = json(`solve ${file} --threads 2`);
  expect(JSON.parse(solved)).toMatchObject({ moves, engine: 'tiles' });
  expect(json(`analyze ${small} --check-path -`, solved).check).toMatchObject({
    valid: true,
    moves,
  });
  expect(maze(`analyze ${small} --check-path -`, '0,0 5,5').status).toBe(1);

  const [onDisk, inMemory] = [small, file].map(
    (args) => maze(`solve ${args} --crop 2090,1990,30,30`).stdout.split('Path:')[0],
  );
  expect([onDisk, onDisk.split('\n').length]).toEqual([inMemory, 22]);
  expect(onDisk).toMatch(/\* e\n/);
  expect(readdirSync(scratch)).toEqual([]);
  expectRefusal(maze(`solve ${small}/missing`), 'cannot keep scratch files');
});

test('a window shows each part of the path that lies in it', () => {
  const snake = 'S....\n####.\nE....\n';
  expect(maze('solve --crop 0,1,3,2', snake).stdout).toMatch(/^\*\*\n##\n\*\*\n/);
  expect(maze('solve --crop 0,1,3,2 --format svg', snake).stdout.match(/<polyline/g)).toHaveLength(
    2,
  );
  expectRefusal(maze('solve --crop 3,0,1,1', snake), 'outside');
});

test('text is refused as soon as it passes the limit, and so is a maze that no disk holds', () => {
  expectRefusal(maze('solve --max-memory 2', '.'.repeat(1e6)), 'the limit is 2 MB');
  expectRefusal(maze('convert /dev/zero --max-memory 20'), 'the limit is 20 MB');
  expectRefusal(maze('generate --algorithm eller --rows 2000000 --cols 2000000'), '2^40');
});

test('weights are solved from disk, to the cost that memory gives', () => {
  const file = join(scratchFolder(), 'weighted.maze');
  maze(`generate --rows 1100 --cols 2100 --braid 1 --max-weight 9 --seed 1 --out ${file}`);
  const { cost, engine } = json(`solve ${file} --max-memory 32`);
  expect([cost, engine]).toEqual([json(`solve ${file}`).cost, 'tiles']);
});

test.runIf(has('parallel'))(
  "the manual's recipe for GNU parallel gives what one process does",
  () => {
    const manual = readFileSync(new URL('../../../docs/huge.md', import.meta.url), 'utf8');
    const [, recipe] = /```sh\n(size=[^`]+parallel [^`]+)```/.exec(manual);
    const folder = scratchFolder();
    const run = shell(recipe.replaceAll('100000', '2100'), folder);
    expect(run).toMatchObject({ status: 0, stderr: expect.not.stringContaining('maze:') });

    const whole = join(folder, 'whole.maze');
    maze(`generate --algorithm tiled-backtracker --rows 2100 --cols 2100 --seed 1 --out ${whole}`);
    expect(readFileSync(join(folder, 'vast.maze')).equals(readFileSync(whole))).toBe(true);
    const { moves } = json(`solve ${whole} --solver bfs`);
    expect(JSON.parse(run.stdout.trim().split('\n').at(-1))).toMatchObject({
      moves,
      engine: 'tiles',
    });
  },
);

test('the commands that a refusal gives make the unfit parts again', () => {
  const folder = scratchFolder();
  const [file, parts] = [`"it's.maze"`, `--parts 'my parts'`];
  const { moves } = JSON.parse(
    shell(
      `maze generate --rows 1100 --cols 1100 --seed 1 --out ${file}
       for i in 1 3; do maze reduce ${file} --shard $i/3 ${parts} >&2; done
       echo more >> 'my parts/reduced-3-of-3.part'
       maze solve ${file} --json`,
      folder,
    ).stdout,
  );
  const { status, stderr } = shell(`maze solve ${file} ${parts}`, folder);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/2\/3 is missing.*3\/3 is damaged/)]);
  const again = shell(
    `{${stderr.replace(/.*/, '')}} >&2; maze solve ${file} ${parts} --json`,
    folder,
  );
  expect(JSON.parse(again.stdout).moves).toBe(moves);
});

test.each([
  ['generate --shard 1/2', '--parts FOLDER'],
  ['generate --shard 1/2 --parts p --seed 1', 'tiled-backtracker'],
  ['generate --algorithm tiled-backtracker --shard 1/2 --parts p', '--seed'],
  ['generate --algorithm tiled-backtracker --seed 1 --braid 1 --parts p', '--braid'],
  ['reduce stored/walls-v2.maze --shard 3/2 --parts p', 'I/N'],
  ['solve stored/walls-v2.maze --parts p --diagonal', 'straight moves'],
])('%s is refused', (args, cause) => {
  expectRefusal(maze(args), cause);
});

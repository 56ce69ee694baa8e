import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { backtracker, generate, micromouse } from '@mazeworks/generators';
import { format, parse } from '@mazeworks/io';
import { expect, test } from 'vitest';
import { expectRefusal, has, maze, MAZE, scratchFolder, shell } from './support.js';

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const linesOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

/** A contest maze, and a perfect one whose centre a wall follower finds. */
function mazes() {
  const folder = scratchFolder();
  const [contest, perfect] = [micromouse, backtracker].map((it) =>
    generate(it, { rows: 8, cols: 8, seed: 1 }),
  );
  writeFileSync(join(folder, 'contest.txt'), format(contest, { format: 'micromouse' }));
  writeFileSync(join(folder, 'perfect.num'), format(perfect, { format: 'num' }));
  return folder;
}

test.runIf(has('python3'))(
  'a wall follower fails a contest maze alone, and the table says so',
  () => {
    const question = `maze mouse contest.txt perfect.num --threads 2 --max-moves 500 --program 'python3 ${example('mouse.py')}'`;
    const { status, stdout } = shell(question, mazes());
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^contest.txt +not-reached +2000.00 .* stopped after 500 moves\nperfect.num +reached/m,
    );
    expect(stdout).toMatch(/goal in 1 of 2 mazes. The mean score is 1\d\d\d.*\nWorst: contest.txt/);
    expect(readFileSync(new URL('../../../docs/mouse.md', import.meta.url), 'utf8')).toContain(
      readFileSync(example('mouse.py'), 'utf8'),
    );
  },
);

test.runIf(has('python3'))(
  'our mouse scores the same through the protocol, and its run beats flood fill',
  () => {
    const [ours, spoken, textbook] = linesOf(
      shell(
        `maze mouse contest.txt --json
       maze mouse contest.txt --json --program '"${process.execPath}" ${MAZE} mouse --protocol'
       maze mouse contest.txt --json --program 'python3 ${example('flood_fill.py')}'`,
        mazes(),
      ),
    );
    expect(spoken).toEqual(ours);
    const [run, otherRun] = [ours, textbook].map(
      (it) => it.bestRunTurns + it.bestRunEffectiveDistance,
    );
    expect(run).toBeLessThan(otherRun);
  },
);

test.each([
  ['sleep 600 & echo $! > pid; echo stuck >&2; wait', 'timeout', 'after 1 s', 'stuck'],
  ['sleep 600 & echo $! > pid; echo oops >&2; exit 3', 'crashed', 'status 3', 'oops'],
  ['echo $$ > pid; while :; do printf "%09999d" 1; done', 'crashed', 'endless line', '000'],
  [
    'timeout 600 sleep 600 & echo $! > pid; echo apart > /dev/stderr; cat /dev/stdin',
    'timeout',
    'after 1 s',
    'apart',
  ],
  ['echo $$ > pid; exec yes hello', 'crashed', 'flooded', 'hello'],
])(
  '%s fails with its last words, and leaves no process',
  async (program, status, reason, output) => {
    const folder = mazes();
    const timeout = status === 'timeout' ? 1 : 60;
    const [result] = linesOf(
      shell(`maze mouse contest.txt --json --timeout ${timeout} --program '${program}'`, folder),
    );
    expect(result).toMatchObject({
      status,
      score: 2000,
      reason: expect.stringContaining(reason),
      output: expect.stringContaining(output),
    });
    await expect
      .poll(() => shell('ps -o stat= -p $(cat pid)', folder).stdout.trim())
      .toMatch(/^(Z|$)/);
  },
);

test('a mouse that goes on for ever after the goal keeps its score, and a bad file spoils no other', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'hall.txt'), 'o---o\n|   |\no   o\n|   |\no   o\n|   |\no---o\n');
  const run = shell(
    `maze mouse none.txt hall.txt --json --max-moves 9 --program 'echo moveForward; yes turnLeft'`,
    folder,
  );
  expect(linesOf(run)).toMatchObject([
    { file: 'hall.txt', status: 'reached', score: 2 + 0.1 * (2 + 8) },
  ]);
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('none.txt')]);
});

test("frames, a trace and a picture show the mouse's own walls and text beside the true ones", () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'room.txt'),
    'o---o---o---o\n|           |\no   o---o   o\n|   |       |\no---o---o---o\n',
  );
  const program = `printf "wallRight\\nsetWall 1 1 e\\nsetText 2 0 <&>\\nsetColor 2 0 r\\nmoveForward\\n"`;
  const frame = '+---+---+---+\n| ↑   E ?   |\n+   + . +   +\n| S | E  <&>|\n+---+---+---+\n';
  const { stdout } = shell(
    `maze mouse room.txt --steps --trace t.jsonl --out t.svg --program '${program}'`,
    folder,
  );
  expect(stdout).toContain(`Move 1: moveForward; score 2000.00\n${frame}`);
  expect(maze(`replay ${folder}/t.jsonl`).stdout).toContain(`${frame}The score is 2000.`);
  expect(readFileSync(join(folder, 't.svg'), 'utf8')).toMatch(/<text[^>]*>&[^<>]*;<\/text>/);
});

test('an empty program is refused, and so is a trace over its source', () => {
  const folder = mazes();
  writeFileSync(join(folder, 'mine.sh'), 'echo turnLeft');
  expectRefusal(shell(`maze mouse contest.txt --program ''`, folder), '--program is empty');
  expectRefusal(
    shell(`maze mouse contest.txt --program 'sh mine.sh' --trace mine.sh`, folder),
    'overwrite mine.sh',
  );
});

test.each(['num', 'maz'])(
  'a contest maze is written as .%s, and read again with its ends',
  (extension) => {
    const file = join(scratchFolder(), `maze.${extension}`);
    expect(maze(`generate --algorithm micromouse --seed 3 --out ${file}`).stderr).toBe('');
    const [read, made] = [
      parse(readFileSync(file)),
      generate(micromouse, { rows: 16, cols: 16, seed: 3 }),
    ];
    expect([read.grid.toExits(), read.starts, read.goals]).toEqual([
      made.grid.toExits(),
      made.starts,
      made.goals,
    ]);
  },
);

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectRefusal, json, MAZE, maze, scratchFolder } from './support.js';

const TINY = 'S.\n#E\n';

/** A folder with the maze in `m.txt`, and a shell in it where `maze` is the program. */
function workspace() {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/m.txt`, TINY);
  const shell = (script) =>
    spawnSync('bash', ['-c', `maze() { "${process.execPath}" "${MAZE}" "$@"; }; ${script}`], {
      cwd,
      encoding: 'utf8',
    });
  return { cwd, shell, read: (name) => readFileSync(`${cwd}/${name}`, 'utf8') };
}

test('an open descriptor is appended to, and a pipe is read once', () => {
  const { shell, read } = workspace();
  shell(
    'echo old > log; maze convert m.txt --out /dev/stdout >> log; maze convert <(cat m.txt) --out /dev/fd/3 3>> log',
  );
  expect(read('log')).toBe(`old\n${TINY}${TINY}`);
});

test('a file keeps its mode, its owner and the links to it, and a read-only one stays', () => {
  const { cwd, read } = workspace();
  const convert = (name) => maze(`convert --out ${cwd}/${name}`, TINY);
  const owner = process.getuid() === 0 ? 1234 : process.getuid();
  writeFileSync(`${cwd}/shared`, 'old');
  chmodSync(`${cwd}/shared`, 0o664);
  chownSync(`${cwd}/shared`, owner, process.getgid());
  convert('shared');
  expect([read('shared'), statSync(`${cwd}/shared`)]).toMatchObject([
    TINY,
    { mode: 0o100664, uid: owner },
  ]);

  symlinkSync('later', `${cwd}/link`);
  convert('link');
  expect([read('later'), lstatSync(`${cwd}/link`).isSymbolicLink()]).toEqual([TINY, true]);

  writeFileSync(`${cwd}/locked`, 'old', { mode: 0o444 });
  expectRefusal(convert('locked'), 'permission denied');
  expect([read('locked'), readdirSync(cwd).length]).toEqual(['old', 5]);
});

test('a reader that stops early loses no file, and a full standard error is no failure', () => {
  const { shell, read } = workspace();
  shell(
    'maze generate --seed 1 --rows 30 --cols 30 | maze solve --steps --trace t --out solved.txt | head -1',
  );
  expect(read('t')).toContain('"type":"result"');
  expect(read('solved.txt')).toContain('*');
  expect(shell('maze generate 2> /dev/full').status).toBe(0);
});

test("neither a scenario's map nor a file under two names is overwritten, and the map is scaled", () => {
  const { cwd, read } = workspace();
  const map = 'type octile\nheight 2\nwidth 2\nmap\n.@\n..\n';
  writeFileSync(`${cwd}/a.map`, map);
  writeFileSync(`${cwd}/a.scen`, 'version 1\n0 a.map 4 4 0 0 3 2 4.41421\n');
  symlinkSync('t', `${cwd}/link`);
  expectRefusal(maze(`solve ${cwd}/a.scen --out ${cwd}/a.map`), 'which this input names');
  expectRefusal(maze(`solve ${cwd}/m.txt --trace ${cwd}/t --out ${cwd}/link`), 'same file');
  expect(read('a.map')).toBe(map);
  expect(json(`solve ${cwd}/a.scen`)).toMatchObject({
    rows: 4,
    cost: expect.closeTo(3 + Math.SQRT2),
  });
  expect(maze(`query ${cwd}/a.scen`).stdout).toContain('4.414');
});

test('the flags in a refusal can be pasted into a shell', () => {
  const { cwd, shell } = workspace();
  writeFileSync(`${cwd}/odd.txt`, "#######\n#'.$.;#\n#######\n");
  const [, flags] = /: give (.*?) or /.exec(shell('maze solve odd.txt').stderr);
  expect(JSON.parse(shell(`maze solve odd.txt ${flags} --json`).stdout).moves).toBe(2);
  expect(json('solve --start a --goal b', '#a.E.b#').moves).toBe(4);
});

test.each([
  ['"status":"found"', '"status":"won"', 'status'],
  [/"moves":2/, '"moves":7', 'moves'],
  [/"solver":"\w+"/, '"solver":"\\u001b[2J"', 'solver'],
  [/"action":"\w+"/, '"action":5', 'action'],
])('a trace whose %s is changed is refused', (before, after, cause) => {
  const trace = maze('solve --trace -', TINY).stdout;
  expectRefusal(maze('replay', trace.replace(before, after)), cause);
});

test.each([
  ['x.json', 'maze convert m.txt --out x.json', 'convert x.json --crop 0,0,1,1', '--crop'],
  ['x.json', 'maze convert m.txt --out x.json', 'solve x.json --format dot', 'read again'],
  ['x.json', 'maze convert m.txt --wrap --out x.json', 'solve x.json --format tiles', 'wrap'],
  ['x.txt', '(echo My first maze; cat m.txt) > x.txt', 'solve x.txt', 'text around'],
  ['x.jsonl', 'maze generate --count 2 --out x.jsonl', 'convert --index 1 < x.jsonl', '--index'],
])('a lossy write does not replace %s, case %#', (name, making, command, cause) => {
  const { shell, read } = workspace();
  shell(making);
  const before = read(name);
  const { status, stderr } = shell(`maze ${command} --out ${name}`);
  expect([status, stderr, read(name)]).toEqual([2, expect.stringContaining(cause), before]);
});

test("a maze keeps its arrows and its rules, and flags go before the file's", () => {
  const { shell, read } = workspace();
  shell(`printf 'S<E\\n...\\n' > a.txt; maze solve a.txt --arrows --out a.txt`);
  expect(read('a.txt')).toContain('S<E');
  const { stdout } = shell(`maze convert a.txt --diagonal --out a.svg
    for flags in '' --no-diagonal --no-rules; do maze solve a.svg $flags --json; done`);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).cost),
  ).toEqual([2 * Math.SQRT2, 4, 2]);
});

test('Ctrl-C ends a write whose mazes are slow to come, and leaves no file', async () => {
  const { cwd } = workspace();
  const args = 'generate --count 1000 --min-moves 95 --out o.jsonl'.split(' ');
  const child = spawn(process.execPath, [MAZE, ...args], { cwd });
  // It names its seed just before it begins.
  await once(child.stderr, 'data');
  await setTimeout(100);
  child.kill('SIGINT');
  expect([await once(child, 'exit'), readdirSync(cwd)]).toEqual([[null, 'SIGINT'], ['m.txt']]);
});

test('a long name is saved, a limit on size is reported, and a PDF that cannot fit is not begun', () => {
  const { cwd, shell, read } = workspace();
  const name = `${'é'.repeat(123)}.txt`;
  shell(`maze convert m.txt --out ${name}`);
  expect(read(name)).toBe(TINY);
  expectRefusal(shell('ulimit -f 1; maze generate --seed 1 --rows 99 --out b.txt'), 'too large');
  expectRefusal(shell('maze generate --rows 30000 --cols 30000 --out b.pdf'), '0.5 mm');
  expect(readdirSync(cwd).sort()).toEqual(['m.txt', name]);
});

test('a ROS map is solved in metres, and its picture is not overwritten', () => {
  const { cwd, shell } = workspace();
  writeFileSync(`${cwd}/map.pgm`, 'P2 3 2 255\n254 205 254\n254 254 254\n');
  writeFileSync(`${cwd}/map.yaml`, 'image: map.pgm\nresolution: 2\norigin: [-3, 0, 0]\n');
  const command = `cd /; maze solve ${cwd}/map.yaml --from-xy -2.5,3 --to-xy 2.5,3`;
  expect(JSON.parse(shell(`${command} --json`).stdout).pathXY).toEqual([
    [-2, 3],
    [-2, 1],
    [0, 1],
    [2, 1],
    [2, 3],
  ]);
  expectRefusal(shell(`${command} --format png --out ${cwd}/map.pgm`), 'overwrite');
});

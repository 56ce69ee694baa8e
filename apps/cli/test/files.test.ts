import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, json, maze, scratchFolder } from './support.js';

test.each([
  ['maze', 'binary', 14],
  ['json', 'json', 14],
  ['png', 'png', 14],
  ['csv', 'matrix', 30],
])('the extension .%s picks %s', (extension, format, moves) => {
  const file = `${scratchFolder()}/out.${extension}`;
  expect(maze(`convert walls-5x5.txt --out ${file}`).status).toBe(0);
  expect(json(`solve ${file}`)).toMatchObject({ format, moves });
});

test('a puzzle and its answer key come from one seed, and the picture is a mask too', () => {
  const folder = scratchFolder();
  maze(`generate --seed 3 --out ${folder}/puzzle.svg`);
  maze(`generate --seed 3 --solution --out ${folder}/key.svg`);
  const [puzzle, key] = ['puzzle', 'key'].map((name) =>
    readFileSync(`${folder}/${name}.svg`, 'utf8').replace(/<metadata.*\n/, ''),
  );
  expect([key === puzzle, key.replace(/<polyline.*\n/, '')]).toEqual([false, puzzle]);

  maze(`convert --out ${folder}/shape.png`, '#SE\n###\n');
  const shaped = maze(`generate --seed 1 --mask ${folder}/shape.png`).stdout;
  expect(json('analyze', shaped)).toMatchObject({ openCells: 4, perfect: true });
});

test('a write that loses something says so, and picture flags need a picture', () => {
  expect(maze('convert walls-5x5.txt --format movingai').stderr).toContain('cannot hold the ends');
  expectRefusal(maze('convert walls-5x5.txt --heat-map'), 'pictures');
  expectRefusal(maze(`convert walls-5x5.txt --out ${scratchFolder()}/x.jpg`), '.svg, .png or .pdf');
});

test('a scenario finds its map by base name', () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/a.map`, 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n');
  writeFileSync(
    `${folder}/a.scen`,
    'version 1\n0\tx/a.map\t3\t2\t0\t0\t1\t0\t1\n0\tx/a.map\t3\t2\t0\t0\t2\t1\t2.41421\n',
  );
  expect(json(`solve ${folder}/a.scen --index 1`).cost).toBeCloseTo(2.41421, 4);
  expectRefusal(maze(`solve ${folder}/a.scen`), '--index');
  expectRefusal(maze(`solve ${folder}/a.map`), '--from');
});

test('data on standard output is not followed by the summary', () => {
  const { stdout, stderr } = maze('solve walls-5x5.txt --format json');
  expect([JSON.parse(stdout).rows, stderr]).toEqual([5, expect.stringContaining('14 moves')]);
});

test.each(['walls-5x5.txt', 'stored/walls-v1.maze'])('%s has no second maze to pick', (file) => {
  expectRefusal(maze(`solve ${file} --index 1`), 'holds one maze');
});

test('no output overwrites an input that it does not stand for', () => {
  const folder = scratchFolder();
  const [one, many] = [`${folder}/one.txt`, `${folder}/many.jsonl`];
  maze(`convert --out ${one}`, 'S..\n..E\n');
  maze(`generate --seed 1 --count 3 --out ${many}`);
  const contents = () => [one, many].map((file) => readFileSync(file, 'utf8'));
  const before = contents();
  expectRefusal(maze(`solve ${one} --trace ${folder}/./one.txt`), 'overwrite the maze');
  expectRefusal(maze(`generate --mask ${one} --out ${one}`), 'overwrite the mask');
  expectRefusal(maze(`convert ${many} --index 1 --out ${many}`), 'overwrite all');
  expect(contents()).toEqual(before);
  expect(maze(`solve ${one} --out ${one}`).status).toBe(0);
});

test('a trace is not taken for a batch of mazes', () => {
  expectRefusal(maze('solve', maze('solve walls-5x5.txt --trace -').stdout), 'not a maze');
});

test('an extension whose format is only read gets text, with a notice', () => {
  const out = `${scratchFolder()}/x.tmx`;
  const { status, stderr } = maze(`convert walls-5x5.txt --out ${out}`);
  expect(status).toBe(0);
  expect(stderr).toContain('is written as walls');
  expect(json(`solve ${out}`)).toEqual(json('solve walls-5x5.txt'));
});

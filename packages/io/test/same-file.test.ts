import { linkSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isSameFile } from '@mazeworks/io/node';
import { expect, onTestFinished, test } from 'vitest';

test('one file is known under any spelling or link, even before it is made', () => {
  const folder = mkdtempSync(`${tmpdir()}/same-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['a', 'b']) writeFileSync(`${folder}/${name}`, 'same text');
  linkSync(`${folder}/a`, `${folder}/hard`);
  symlinkSync('a', `${folder}/soft`);
  symlinkSync('.', `${folder}/here`);
  const isSame = (first, second) => isSameFile(`${folder}/${first}`, `${folder}/${second}`);
  expect(['./a', 'hard', 'soft', 'b', 'new'].map((name) => isSame('a', name))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect([isSame('new', 'here/new'), isSame('new', 'other')]).toEqual([true, false]);
  expect(isSameFile('/dev/null', '/dev/null')).toBe(false);
});

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import {
  emptyProject,
  expectProgramsToWork,
  install,
  LIBRARIES,
  newFolder,
  PUBLISHED,
  readJson,
  ROOT,
  run,
} from './support.js';

const tarballs = {};
const project = emptyProject();
const tool = (name, ...args) => run(project, join(ROOT, 'release/node_modules/.bin', name), args);

beforeAll(async () => {
  for (const { name, folder } of PUBLISHED) {
    const destination = newFolder();
    await run(join(ROOT, folder), 'pnpm', ['pack', '--pack-destination', destination]);
    tarballs[name] = join(destination, readdirSync(destination)[0]);
  }
});

/** Runs the example in an installed package's README as JavaScript, and checks it as strict TypeScript. */
async function expectReadmeToHold(names) {
  const files = [];
  for (const name of names) {
    const readme = readFileSync(join(project, 'node_modules', name, 'README.md'), 'utf8');
    const [, code] = /```js\n(.*?)```/s.exec(readme);
    const stem = name.split('/')[1];
    for (const extension of ['js', 'ts'])
      writeFileSync(join(project, `${stem}.${extension}`), code);
    files.push(`${stem}.ts`);
    const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(
      ([, line]) => `${line}\n`,
    );
    expect(await run(project, process.execPath, [`${stem}.js`])).toBe(promised.join(''));
  }
  const flags = '--strict --noEmit --module nodenext --target es2022 --verbatimModuleSyntax'.split(
    ' ',
  );
  await run(project, join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...files]);
}

test.each(PUBLISHED)('$name passes publint, and its types resolve', async ({ name, bin }) => {
  await tool('publint', '--strict', tarballs[name]);
  if (!bin)
    expect(await tool('attw', tarballs[name], '--profile', 'esm-only')).not.toContain(
      'does not contain types',
    );
});

test('core works alone', async () => {
  await install(project, tarballs['@mazeworks/core']);
  expect(Object.keys(readJson(project, 'package-lock.json').packages)).toEqual([
    '',
    'node_modules/@mazeworks/core',
  ]);
  await expectReadmeToHold(['@mazeworks/core']);
});

test('a browser bundle of Grid, solve and bfs holds no other named solver but the default', async () => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: "export { Grid, solve, bfs } from '@mazeworks/core';", resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
  });
  const [{ text, contents }] = outputFiles;
  const { solvers } = await import(join(ROOT, 'packages/core/dist/index.js'));
  const included = Object.values(solvers).filter(({ summary }) => text.includes(summary));
  expect(included.map(({ name }) => name)).toEqual(['auto', 'bfs']);
  expect(Object.values(metafile.outputs)[0].imports).toEqual([]);
  console.log(`The bundle is ${gzipSync(contents, { level: 9 }).length} bytes gzipped.`);
});

test('the other libraries and both programs work beside it', async () => {
  await install(project, ...Object.values(tarballs));
  await expectReadmeToHold(LIBRARIES.map(({ name }) => name));
  await expectProgramsToWork(project);
});

test.each(PUBLISHED)('$name comes with its licence and says what it needs', ({ name }) => {
  const folder = join(project, 'node_modules', name);
  expect(existsSync(join(folder, 'LICENSE'))).toBe(true);
  expect(readJson(folder, 'package.json')).toMatchObject({
    license: 'MIT',
    sideEffects: false,
    engines: readJson(ROOT, 'package.json').engines,
  });
});

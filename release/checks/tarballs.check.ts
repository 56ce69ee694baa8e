import { spawnSync } from 'node:child_process';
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

/** Node, and Bun and Deno where they are installed. */
const RUNTIMES = [[process.execPath], ['bun'], ['deno', 'run', '--allow-all']].filter(
  ([runtime]) => spawnSync(runtime, ['--version']).status === 0,
);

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

/** Runs the example in an installed package's README in each runtime, and checks it as strict TypeScript. */
async function expectReadmeToHold(names, ...moreFlags) {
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
    for (const [runtime, ...flags] of RUNTIMES)
      expect(
        await run(project, runtime, [...flags, `${stem}.js`], { NO_COLOR: '1' }),
        runtime,
      ).toBe(promised.join(''));
  }
  const flags = '--strict --noEmit --module nodenext --target es2022 --verbatimModuleSyntax'.split(
    ' ',
  );
  await run(project, join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...moreFlags, ...files]);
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

async function browserBundle(names, entry = '@mazeworks/core') {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from '${entry}';`, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(Object.values(metafile.outputs)[0].imports).toEqual([]);
  const [{ text }] = outputFiles;
  const bytes = gzipSync(text, { level: 9 }).length;
  console.log(`A bundle of ${names} from ${entry} is ${bytes} bytes gzipped.`);
  return { text, bytes, core: await import(`data:text/javascript,${encodeURIComponent(text)}`) };
}

function crossOpenGround({ Grid, solve }, options) {
  const grid = Grid.fromTiles({ rows: 300, cols: 300, open: new Uint8Array(300 * 300).fill(1) });
  return solve(grid, { start: { row: 0, col: 0 }, goal: { row: 299, col: 299 }, ...options });
}

test('a bundle of all that core/small offers is under 10 kB, and has no WebAssembly', async () => {
  const { text, bytes, core } = await browserBundle(
    'Grid, solve, bfs, astar',
    '@mazeworks/core/small',
  );
  expect(text).not.toContain('WebAssembly');
  expect(bytes).toBeLessThan(10_000);
  expect(crossOpenGround(core, { solver: core.bfs }).moves).toBe(598);
  expect(crossOpenGround(core, { diagonal: true }).moves).toBe(299);
});

test('a browser bundle has the default that Node has, and leaves out the other solvers', async () => {
  const { text, core } = await browserBundle('Grid, solve');
  const inNode = await import(join(ROOT, 'packages/core/dist/index.js'));
  const included = Object.values(inNode.solvers).filter(({ summary }) => text.includes(summary));
  // Under maxVisited, auto hands the question to astar.
  expect(included.map(({ name }) => name)).toEqual(['auto', 'astar']);
  for (const options of [{}, { diagonal: true }, { goal: [] }]) {
    const { engine, moves, visited } = crossOpenGround(inNode, options);
    expect(crossOpenGround(core, options)).toMatchObject({ engine, moves, visited });
  }
});

test('the other libraries and both programs work beside it', async () => {
  await install(project, ...Object.values(tarballs));
  // Only the example that works on files may need Node's types.
  const disk = '@mazeworks/disk';
  await expectReadmeToHold(LIBRARIES.map(({ name }) => name).filter((name) => name !== disk));
  const typeRoots = join(ROOT, 'node_modules/@types');
  await expectReadmeToHold([disk], '--types', 'node', '--typeRoots', typeRoots);
  await expectProgramsToWork(project);
});

test.each(PUBLISHED)('$name comes with its licence and says what it needs', ({ name }) => {
  const folder = join(project, 'node_modules', name);
  expect(existsSync(join(folder, 'LICENSE'))).toBe(true);
  expect(readJson(folder, 'package.json')).toMatchObject({
    license: expect.stringMatching(/^MIT\b/),
    sideEffects: false,
    engines: readJson(ROOT, 'package.json').engines,
  });
});

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { solvers } from '@mazeworks/core';
import { generators } from '@mazeworks/generators';
import { formats, inputFormats } from '@mazeworks/io';
import { expect, test } from 'vitest';

const ROOT = new URL('../../../', import.meta.url);
const read = (page) => readFileSync(new URL(page, ROOT), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => [page, index, code]),
);

for (const name of readdirSync(new URL('packages/core/examples', ROOT)))
  examples.push([name, 0, read(`packages/core/examples/${name}`)]);

test.each(examples)('%s: example %i prints what its comments say', (_page, _index, code) => {
  const expected = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(
    ([, output]) => `${output}\n`,
  );
  const options = { input: code, cwd: new URL('..', import.meta.url), encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe(expected.join(''));
});

test.each(Object.values(solvers))(
  'the docs state the promises of $name',
  ({ name, shortest, complete, weights, diagonals }) => {
    const promises = [shortest, complete, weights, diagonals].map((kept) => (kept ? 'yes' : 'no'));
    expect(read('docs/solvers.md').replace(/ +/g, ' ')).toContain(
      `| \`${name}\` | ${promises.join(' | ')} |`,
    );
  },
);

test.each([
  ['docs/generators.md', generators],
  ['docs/formats.md', { ...formats, ...inputFormats }],
])('%s names the whole table', (page, table) => {
  expect(Object.keys(table).filter((name) => !read(page).includes(`\`${name}\``))).toEqual([]);
});

test('the README and CI use the version of pnpm that the workspace pins', () => {
  const { packageManager } = JSON.parse(read('package.json'));
  expect([
    ...new Set(
      [...pages, '.ci/run', '.github/workflows/release.yml'].flatMap(
        (page) => read(page).match(/pnpm@[\d.]+/g) ?? [],
      ),
    ),
  ]).toEqual([packageManager]);
});

test.each(pages)('every link in %s leads somewhere', (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [...read(page).matchAll(/\]\((?!https?:)(.*?)\)/g)].filter(([, link]) => {
    const target = new URL(link, new URL(page, ROOT));
    if (!existsSync(target)) return true;
    if (!target.hash) return false;
    return ![...read(target).matchAll(/^#+ (.*)/gm)].some(
      ([, heading]) => `#${slug(heading)}` === target.hash,
    );
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});

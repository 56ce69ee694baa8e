import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');

test('no files of core import each other in a circle, even for types', () => {
  const imports = new Map(
    readdirSync(SOURCE, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [
        join(SOURCE, file),
        Array.from(
          readFileSync(join(SOURCE, file), 'utf8').matchAll(/from '(\..*)\.js'/g),
          ([, path]) => join(SOURCE, dirname(file), `${path}.ts`),
        ),
      ]),
  );
  expect([...imports.values()].flat().length).toBeGreaterThan(imports.size);
  // Files that import nothing that is left are taken away, until only circles and their users remain.
  for (let before; imports.size !== before;) {
    before = imports.size;
    for (const [file, used] of imports)
      if (!used.some((it) => imports.has(it))) imports.delete(file);
  }
  expect([...imports.keys()].map((file) => relative(SOURCE, file))).toEqual([]);
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENTRIES, newFolder, ROOT, run } from './support.js';

test('the site holds the playground, and a page that lists each export of each entry', async () => {
  const site = newFolder();
  await run(ROOT, process.execPath, ['release/site.js', site]);
  const [, script] = /<script[^>]* src="(\.\/[^"]+)"/.exec(
    readFileSync(join(site, 'index.html'), 'utf8'),
  );
  expect(existsSync(join(site, script))).toBe(true);
  for (const { specifier, folder, types } of ENTRIES) {
    const page = readFileSync(
      join(site, 'api/modules', `${specifier.replace(/[@/]/g, '_')}.html`),
      'utf8',
    );
    expect(page, 'an external member is hidden until a filter is ticked').not.toContain(
      'tsd-is-external',
    );
    const names = Object.keys(await import(join(ROOT, folder, types.replace('.d.ts', '.js'))));
    expect(names.filter((name) => !page.replaceAll('<wbr/>', '').includes(`>${name}<`))).toEqual(
      [],
    );
  }
});

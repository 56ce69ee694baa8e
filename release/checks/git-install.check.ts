import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import {
  emptyProject,
  expectProgramsToWork,
  freshRepository,
  install,
  readJson,
  ROOT,
} from './support.js';

test('an install from git gives both programs', async () => {
  const project = emptyProject();
  await install(project, `git+${pathToFileURL(await freshRepository())}`);
  expect(await expectProgramsToWork(project)).toBe(readJson(ROOT, 'apps/cli/package.json').version);
});

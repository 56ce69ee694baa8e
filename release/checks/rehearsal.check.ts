import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { expect, onTestFinished, test } from 'vitest';
import {
  emptyProject,
  expectProgramsToWork,
  freshRepository,
  install,
  newFolder,
  PUBLISHED,
  readJson,
  run,
} from './support.js';

/** A registry on loopback that knows no other. */
async function startRegistry() {
  const folder = newFolder();
  const server = await runServer({
    configPath: join(folder, 'config.yaml'),
    self_path: folder,
    storage: join(folder, 'storage'),
    uplinks: {},
    packages: { '@mazeworks/*': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'fatal' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `//127.0.0.1:${server.address().port}/`;
}

test('a release is versioned, published and installed', async () => {
  const [address, repository, project] = [
    await startRegistry(),
    await freshRepository(),
    emptyProject(),
  ];
  const registry = `http:${address}`;
  const pnpm = (words, env) => run(repository, 'pnpm', words.split(' '), { CI: 'true', ...env });
  // There must be something to release, whether or not a change is waiting.
  writeFileSync(
    join(repository, '.changeset/rehearsal.md'),
    "---\n'@mazeworks/core': patch\n---\n\nA rehearsal.\n",
  );
  await pnpm('install --frozen-lockfile');
  await pnpm('release:version');
  const { version } = readJson(repository, 'packages/core/package.json');
  expect(version).not.toBe(PUBLISHED[0].version);

  // Every way of naming a registry points to loopback before anything is published.
  const scope = `@mazeworks:registry=${registry}\n`;
  writeFileSync(
    join(repository, '.npmrc'),
    `registry=${registry}\n${scope}${address}:_authToken=rehearsal\n`,
  );
  const env = {
    npm_config_registry: registry,
    NPM_CONFIG_REGISTRY: registry,
    pnpm_config_registry: registry,
  };
  for (const key of ['registry', '@mazeworks:registry'])
    expect((await pnpm(`config get ${key}`, env)).trim()).toBe(registry);
  await pnpm('release:publish', env);

  writeFileSync(join(project, '.npmrc'), scope);
  await install(project, ...PUBLISHED.map(({ name }) => name));
  for (const { name, folder } of PUBLISHED) {
    expect(readJson(project, 'node_modules', name, 'package.json').version).toBe(version);
    expect(readFileSync(join(repository, folder, 'CHANGELOG.md'), 'utf8')).toContain(
      `## ${version}`,
    );
  }
  expect(await expectProgramsToWork(project)).toBe(version);
  console.log(`Rehearsed the release of ${version}.`);
});

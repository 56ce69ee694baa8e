import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { LAUNCHERS, textOf } from './support.js';

const root = fileURLToPath(new URL('planner-page', import.meta.url));
const settings = { root, configFile: false, logLevel: 'silent' };

const BUNDLERS = {
  Vite: (outDir) => vite.build({ ...settings, build: { outDir } }),
  async esbuild(outdir) {
    const entryPoints = ['main.js', 'worker.js'].map((name) => join(root, name));
    await esbuild.build({ entryPoints, outdir, bundle: true, format: 'esm', minify: true });
    copyFileSync(join(root, 'index.html'), join(outdir, 'index.html'));
  },
};

test.each([
  ['Vite', 'chromium'],
  ['esbuild', 'firefox'],
])('a WorkerPlanner that %s bundled follows edits in %s', async (bundler, browserName) => {
  const outDir = mkdtempSync(join(tmpdir(), 'mazeworks-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await BUNDLERS[bundler](outDir);
  const server = await vite.preview({
    ...settings,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  const browser = await LAUNCHERS[browserName]();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await textOf(page, 'body').toContain('right');
  const { answers, ...outcome } = JSON.parse(await page.textContent('body'));
  expect(outcome).toEqual({ right: 20, crossOriginIsolated: false });
  expect(answers).toBeGreaterThanOrEqual(19);
});

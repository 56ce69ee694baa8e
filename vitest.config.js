import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const project = (name, include, testTimeout) => ({
  extends: true,
  test: { name, include, testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: {
    projects: [
      project(
        'unit',
        ['{packages,apps}/*/test/**/*.test.ts', 'benchmarks/test/**/*.test.ts'],
        90_000,
      ),
      project('browser', ['apps/playground/e2e/*.e2e.ts'], 120_000),
      project('release', ['release/checks/*.check.ts'], 400_000),
    ],
    setupFiles: ['packages/core/test/support/seed-properties.ts'],
    maxWorkers: availableParallelism(),
    // Tests run the built packages as Node loads them, not a transformed copy.
    server: { deps: { external: [/\/dist\//] } },
  },
});

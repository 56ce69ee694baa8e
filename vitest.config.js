import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// A time limit here is for a hang. No test may fail because the machine is slow or busy.
const project = (name, include, testTimeout) => ({
  extends: true,
  test: {
    name,
    include,
    testTimeout,
    hookTimeout: testTimeout,
    // Short of the test's own limit, so that a failure says what it was waiting for.
    expect: { poll: { timeout: 0.75 * testTimeout } },
  },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{packages,apps}/*/test/**/*.test.ts'], 90_000),
      // These time real contenders, which takes seconds for each.
      project('bench', ['{apps/bench,benchmarks}/test/*.e2e.ts'], 180_000),
      project('browser', ['apps/playground/e2e/*.e2e.ts'], 180_000),
      project('release', ['release/checks/*.check.ts'], 400_000),
    ],
    setupFiles: ['packages/core/test/support/seed-properties.ts'],
    maxWorkers: availableParallelism(),
    // Tests run the built packages as Node loads them, not a transformed copy.
    server: { deps: { external: [/\/dist\//] } },
  },
});

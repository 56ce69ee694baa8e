import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'benchmarks/test/**/*.test.ts'],
    setupFiles: ['packages/core/test/support/seed-properties.ts'],
    testTimeout: 60_000,
    // Tests run the built packages as Node loads them, not a transformed copy.
    server: { deps: { external: [/\/dist\//] } },
  },
});

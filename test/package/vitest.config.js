import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.test.js'],
    globalSetup: 'test/package/support/set-up.js',
    // The install from git is the longest job, and the other files run beside it.
    maxWorkers: 2,
    // It fetches the build tools, which takes minutes with an empty cache.
    hookTimeout: 600_000,
    testTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});

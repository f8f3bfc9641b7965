import { defineConfig } from 'vitest/config';

// Whole pages in a real browser, one at a time, against the built package.
export default defineConfig({
  test: {
    include: ['test/pages/*.test.js'],
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.js'],
    tags: [{ name: 'sweep', description: 'Run by `npm run check`, and not by `npm test`.' }],
    // The core is loaded once, and not again for each file.
    isolate: false,
    restoreMocks: true,
    testTimeout: 60_000,
  },
});

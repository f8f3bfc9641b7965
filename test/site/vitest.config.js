import { defineConfig } from 'vitest/config';

// The assembled site. It is apart from `npm test`, because it needs Storybook to have been built.
export default defineConfig({
  test: { include: ['test/site/*.test.js'], testTimeout: 60_000, hookTimeout: 120_000 },
});

import { defineConfig } from 'vitest/config';

/** These files open page after page, or play a game to its end. `npm run check` runs them. */
const SWEEPS = [
  'articles',
  'company',
  'demo-layout',
  'demo-loading',
  'demo-markup',
  'demo-touch',
  'demos',
  'docs',
  'drawings',
  'editor',
  'games',
  'own-file',
  'playground-keeping',
  'poster-command',
  'poster-pages',
  'released',
].map((name) => `test/pages/${name}.test.js`);

// Whole pages in a real browser, against the built package.
// `--mode sweeps` runs only the sweeps, `--mode quick` runs the rest, and no mode runs both.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'sweeps' ? SWEEPS : ['test/pages/*.test.js'],
    exclude: mode === 'quick' ? SWEEPS : [],
    globalSetup: 'test/pages/set-up.js',
    // The one browser has one focused tab and one clipboard.
    fileParallelism: false,
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));

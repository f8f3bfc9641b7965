import { defaultReporter } from '@web/test-runner';
import { bundlePlugin } from './scripts/browsers/bundle-plugin.js';
import { freePort } from './scripts/browsers/free-port.js';
import { inputPlugin } from './scripts/browsers/input-plugin.js';
import { createLaunchers } from './scripts/browsers/launchers.js';
import { totalsReporter } from './scripts/browsers/totals-reporter.js';

const FILES = 'test/browser/**/*.test.js';

/** These files try one thing in many themes, sizes or seeds. `npm run check` runs them. */
const SWEEPS = ['backgrounds', 'layouts', 'lesson-figure', 'night-watch'].map(
  (name) => `test/browser/${name}.test.js`,
);

const GROUPS = [
  { name: 'quick', files: [FILES, ...SWEEPS.map((file) => `!${file}`)] },
  { name: 'sweeps', files: SWEEPS },
];

function chosenBrowsers() {
  try {
    return createLaunchers(process.env.BROWSERS ?? '');
  } catch (error) {
    // The message says what to do; a stack trace would only bury it.
    console.error(error.message);
    process.exit(1);
  }
}

export default {
  files: FILES,
  // Unless one is chosen, the runner would add every group to `files`, and also to `--files`.
  groups: process.argv.some((word) => word.startsWith('--group')) ? GROUPS : [],
  // The default condition is "development", and users get Lit's production build.
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },

  browsers: chosenBrowsers(),
  // The tests mostly wait for frames, so two files fit on one core.
  concurrency: 2,
  concurrentBrowsers: 1,

  // The runner listens on every interface if this is exactly "localhost" or "127.0.0.1".
  // Windows does not resolve the short form of the address.
  hostname: process.platform === 'win32' ? 'LOCALHOST' : '127.1',
  port: await freePort(),

  // This only ends a test that hangs. The other suites may be using the same cores.
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,

  plugins: [bundlePlugin(), inputPlugin],
  reporters: [defaultReporter(), totalsReporter],
};

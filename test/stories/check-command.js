import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The README names the command, and it installs and builds first, so it works in a fresh clone. */
export function checkCommand() {
  const { scripts } = JSON.parse(read('package.json'));
  const preparation = scripts.storybook.split(' && ').slice(0, -1);
  assert.deepEqual(preparation, ['node scripts/ensure-install.js', 'npm run build']);
  assert.match(read('README.md'), /^npm run storybook\b/m);
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The README names the command, and it prepares a fresh clone as `npm start` does. */
export function checkCommand() {
  const { scripts } = JSON.parse(read('package.json'));
  const preparationOf = (script) => script.split(' && ').slice(0, -1);
  assert.deepEqual(preparationOf(scripts.storybook), preparationOf(scripts.start));
  assert.match(read('README.md'), /^npm run storybook\b/m);
}

// Opens every story and docs page of the built Storybook in Chromium.
// An argument keeps only the checks whose names contain it.
import assert from 'node:assert/strict';
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { checkFeedAfterBrowsing, checkJoinAfterBrowsing } from './check-browsing.js';
import { checkCommand } from './check-command.js';
import { checkDocs } from './check-docs.js';
import { checkInEveryTheme, checkShake, STORIES_TO_THEME, THEMES } from './check-looks.js';
import { checkChoiceOfSeveral, checkPanels } from './check-panels.js';
import { checkStory } from './check-story.js';
import { TAGS } from './manifest.js';
import { serveStorybook } from './serve.js';
import { withWatchedPage } from './watched-page.js';

const FEWEST_STORIES = 20;

const { origin, close } = await serveStorybook();
const entries = Object.values((await (await fetch(`${origin}/index.json`)).json()).entries);
const stories = entries.filter(({ type }) => type === 'story');
const docs = entries.filter(({ type }) => type === 'docs');
// A stray request is reported, and this keeps it from leaving the machine.
const browser = await launchChromium({
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});

function checkIndex() {
  assert.ok(stories.length >= FEWEST_STORIES, `there are only ${stories.length} stories`);
  for (const tagName of TAGS.keys()) {
    const hasDocs = docs.some(({ title }) => title.endsWith(`/${tagName}`));
    assert.ok(hasDocs, `<${tagName}> has no docs page`);
  }
  for (const theme of THEMES) {
    const hasStory = stories.some(({ id }) => id === `guides-themes--${theme}`);
    assert.ok(hasStory, `the theme ${theme} has no story`);
  }
}

const inTab = (check, entry) => () =>
  withWatchedPage(browser, origin, (page) => check(page, origin, entry, stories));

const checks = [
  ['command', checkCommand],
  ['index', checkIndex],
  ['panels', inTab(checkPanels)],
  ['panels-without', inTab(checkChoiceOfSeveral)],
  ['shake', inTab(checkShake)],
  ...STORIES_TO_THEME.map((id) => [`every-theme ${id}`, inTab(checkInEveryTheme, id)]),
  ['browsing-join', inTab(checkJoinAfterBrowsing)],
  ['browsing-feed', inTab(checkFeedAfterBrowsing)],
  ...stories.map((entry) => [entry.id, inTab(checkStory, entry)]),
  ...docs.map((entry) => [entry.id, inTab(checkDocs, entry)]),
].filter(([name]) => name.includes(process.argv[2] ?? ''));

let failed = 0;
for (const [name, check] of checks) {
  try {
    await check();
    console.log(`ok    ${name}`);
  } catch (error) {
    failed++;
    console.log(`FAIL  ${name}\n${error.message.replace(/^/gm, '      ')}`);
  }
}
await browser.close();
close();

console.log(`${checks.length - failed} passed, ${failed} failed`);
process.exitCode = failed || !checks.length ? 1 : 0;

// Storybook goes from one page to the next without loading anew, so what a page leaves behind counts.
import assert from 'node:assert/strict';
import { checkPaint } from './check-paint.js';
import { browseTo, openPreview } from './preview.js';
import { until } from './watched-page.js';

/** Opens a story, then its docs page and then the story again, and runs `check` on the last two. */
async function visitDocsAndReturn(page, origin, storyId, check) {
  const story = { id: storyId, type: 'story' };
  const docs = { id: storyId.replace(/--.*/, '--docs'), type: 'docs' };
  await openPreview(page, origin, story);
  for (const entry of [docs, story]) {
    await browseTo(page, entry);
    await check(entry.type === 'docs' ? '#storybook-docs' : '#storybook-root');
    const ids = await page.$$eval('story-stage [id]', (tags) => tags.map(({ id }) => id));
    assert.deepEqual(ids, [...new Set(ids)], `ids repeat in ${entry.id}`);
  }
}

/** A tag's `for` finds the world on the page that is shown. */
export const checkJoinAfterBrowsing = (page, origin) =>
  visitDocsAndReturn(page, origin, 'world-nav-sim--joined-by-id', async (root) => {
    const world = await page.waitForSelector(`${root} #bay`);
    const joined = await page.$$eval(
      `${root} [for=bay]`,
      (tags, world) => tags.map(({ sim }) => sim === world.sim),
      world,
    );
    assert.deepEqual(joined, [true, true], `the tags in ${root} joined another world`);
    await checkPaint(page, await page.$(root));
  });

/** So does a story's script. */
export const checkFeedAfterBrowsing = (page, origin) =>
  visitDocsAndReturn(page, origin, 'guides-live-craft--tracking', async (root) => {
    const world = await page.waitForSelector(`${root} #robot`);
    await until(page, `a fix in ${root}`, ({ sim }) => sim.view.craft.located, world);
  });

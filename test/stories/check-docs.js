import assert from 'node:assert/strict';
import { checkStoriesInDocs } from './check-accessibility.js';
import { checkPaint } from './check-paint.js';
import { TAGS } from './manifest.js';
import { openPreview } from './preview.js';
import { until } from './watched-page.js';

/** A docs page paints each of its stories, and lists what the manifest says of its tag. */
export async function checkDocs(page, origin, entry, stories) {
  await openPreview(page, origin, entry);
  const count = stories.filter(({ title }) => title === entry.title).length;
  const hasAll = (count) => document.querySelectorAll('story-stage').length === count;
  await until(page, `${count} stories`, hasAll, count);
  for (const stage of await page.$$('story-stage')) await checkPaint(page, stage);
  await checkStoriesInDocs(page);

  const component = await page.$eval('story-stage', (stage) => stage.dataset.component);
  const { attributes, events, cssProperties = [], cssParts = [] } = TAGS.get(component);
  const rows = await page.$$eval('.docblock-argstable td:first-child', (cells) =>
    cells.map(({ textContent }) => textContent),
  );
  for (const { name } of [...attributes, ...events, ...cssProperties, ...cssParts])
    assert.ok(rows.includes(name), `the table lacks "${name}"`);
}

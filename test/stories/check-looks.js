import assert from 'node:assert/strict';
import { choicesOf } from '../../scripts/manifest/declarations.js';
import { checkAccessibilityPanel } from './check-accessibility.js';
import { checkPaint } from './check-paint.js';
import { TAGS } from './manifest.js';
import { openPreview } from './preview.js';
import { until } from './watched-page.js';

const { type } = TAGS.get('nav-sim').attributes.find(({ name }) => name === 'theme');

export const THEMES = choicesOf(type).filter((theme) => theme !== 'auto');

/** These have what the themes' own stories lack: the working, a briefing, a hit, a notice, no frame, traffic, an alarm and results. */
export const STORIES_TO_THEME = [
  'showcase-the-lesson--to-a-line',
  'showcase-the-dive--minefield',
  'instruments-collision-readout--colliding',
  'guides-bad-input--unreadable-file',
  'guides-stripped-forms--bare-instruments',
  'world-nav-craft--traffic',
  'world-nav-zone--alarm',
  'instruments-nav-controls--race',
];

/** A story stays accessible in each theme, on a light page and on a dark one. */
export async function checkInEveryTheme(page, origin, id) {
  await openPreview(page, origin, { id, type: 'story' });
  const world = await page.$('story-stage nav-sim');
  const faults = [];
  for (const theme of THEMES) {
    await world.evaluate((tag, theme) => tag.setAttribute('theme', theme), theme);
    await checkPaint(page);
    await checkAccessibilityPanel(page).catch(({ message }) => faults.push(`${theme}: ${message}`));
    assert.ok(await world.evaluate((tag) => tag.isConnected), 'the themed world was replaced');
  }
  assert.ok(!faults.length, faults.join('\n'));
}

/** A collision always shows, and shakes the map only for a visitor who does not mind motion. */
export async function checkShake(page, origin) {
  await openPreview(page, origin, { id: 'guides-slots-and-states--shake', type: 'story' });
  const map = await page.$('story-stage nav-map');
  async function lookUnder(value) {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    return map.evaluate((tag) => {
      const { animationName, outlineStyle, outlineWidth } = getComputedStyle(tag);
      const isOutlined = outlineStyle !== 'none' && outlineWidth !== '0px';
      return { shakes: animationName !== 'none', isOutlined };
    });
  }

  assert.deepEqual(await lookUnder('no-preference'), { shakes: false, isOutlined: false });
  await map.focus();
  await page.keyboard.down('ArrowUp');
  await until(page, 'a collision', (tag) => tag.matches(':state(colliding)'), map);
  assert.deepEqual(await lookUnder('no-preference'), { shakes: true, isOutlined: true });
  assert.deepEqual(await lookUnder('reduce'), { shakes: false, isOutlined: true });
}

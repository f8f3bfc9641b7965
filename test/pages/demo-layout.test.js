import { describe, expect, it } from 'vitest';
import { DESKTOP, phone, settled, useDemos } from './demo-support.js';

const demo = useDemos();

const PHONES = [phone(390, 844), phone(844, 390), phone(320, 568), phone(568, 320)];

const STEERING = '↑ ← ↓ → W A S D';
const COMPASS = 'Shift Home';
const KEYS_BY_DEMO = {
  'index.html#playground': `${STEERING} ${COMPASS} P`,
  'navigation.html': `${STEERING} ${COMPASS} P`,
  'asteroids.html': `${STEERING} P`,
  'bridge.html': `${STEERING} ${COMPASS} P`,
  'dive.html': `${STEERING} ${COMPASS} P Enter`,
  'arcade.html': `${STEERING} ${COMPASS} P Space`,
  'drop.html': `${STEERING} ${COMPASS} + − 0 C Enter`,
  'robot.html': 'P',
};

/** Runs in the page. Names each instrument and control that is cut off, or too small to use. */
function findMisfits() {
  const screen = document.querySelector('.screen, #playground');
  screen.scrollIntoView();
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const misfits = scrollWidth > clientWidth ? ['the page is too wide'] : [];
  const check = (element, name, around, least) => {
    if (!element.checkVisibility()) return;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const overhangs = [around.left - left, around.top - top];
    overhangs.push(right - around.right, bottom - around.bottom);
    if (Math.max(...overhangs) > 1) misfits.push(`${name} is cut off`);
    if (Math.min(width, height) < least) misfits.push(`${name} is too small`);
  };
  const view = new DOMRect(0, 0, clientWidth, clientHeight);
  for (const control of screen.querySelectorAll('button, summary, textarea, output'))
    check(control, control.id || control.textContent, view, 0);
  const instruments = 'nav-map, asteroid-field, radar-compass, collision-readout';
  for (const tag of screen.querySelectorAll(instruments)) {
    check(tag, tag.localName, view, 75);
    for (const part of tag.shadowRoot.querySelectorAll(
      '[part~=button], [part~=field], [part~=card]',
    ))
      check(part, `${tag.localName} ${part.part}`, tag.getBoundingClientRect(), 18);
  }
  return misfits;
}

const guideOf = (page) => page.$eval('.guide', ({ innerText }) => innerText);

describe.each(Object.entries(KEYS_BY_DEMO))('%s', (name, keys) => {
  it('fits a laptop, and names its keys', async () => {
    const page = await demo(name, DESKTOP);
    await settled(page);
    expect(await page.evaluate(findMisfits)).toEqual([]);
    const named = await page.$$eval('kbd', (all) =>
      all
        .filter((key) => key.checkVisibility() && key.getBoundingClientRect().bottom <= innerHeight)
        .map(({ textContent }) => textContent),
    );
    expect(new Set(named)).toEqual(new Set(keys.split(' ')));
    expect(await guideOf(page)).not.toMatch(/\b(tap|touch)\b/i);
  });

  it('fits a phone held either way, and speaks of touch', async () => {
    const page = await demo(name, PHONES[0]);
    for (const viewport of PHONES) {
      await page.setViewport(viewport);
      await settled(page);
      expect(await page.evaluate(findMisfits), `${viewport.width} wide`).toEqual([]);
    }
    expect(await guideOf(page)).toMatch(/\b(tap|touch)\b/i);
    expect(await guideOf(page)).not.toMatch(/\b(click|keys|shift)\b/i);
  });
});

import { describe, expect, it } from 'vitest';
import { DESKTOP, PHONES, settled, useDemos } from './demo-support.js';
import { findMisfits } from './find-misfits.js';

const demo = useDemos();

const SCREEN = '.screen';

const STEERING = '↑ ← ↓ → W A S D';
const COMPASS = 'Shift Home';
const KEYS_BY_DEMO = {
  'navigation.html': `${STEERING} ${COMPASS} P`,
  'asteroids.html': `${STEERING} P`,
  'bridge.html': `${STEERING} ${COMPASS} P`,
  'dive.html': `${STEERING} ${COMPASS} P Enter`,
  'arcade.html': `${STEERING} ${COMPASS} P Space`,
  'harbour.html': `${STEERING} ${COMPASS} P Enter`,
  'routes.html': `${STEERING} ${COMPASS} P Enter`,
  'two-players.html': `${STEERING} P Enter`,
  'drop.html': `${STEERING} ${COMPASS} + − 0 C Enter`,
  'robot.html': 'P',
};

const guideOf = (page) => page.$eval('.guide', ({ innerText }) => innerText);

describe.each(Object.entries(KEYS_BY_DEMO))('%s', (name, keys) => {
  it('fits a laptop, and names its keys', async () => {
    const page = await demo(name, DESKTOP);
    await settled(page);
    expect(await page.evaluate(findMisfits, SCREEN)).toEqual([]);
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
      expect(await page.evaluate(findMisfits, SCREEN), `${viewport.width} wide`).toEqual([]);
    }
    expect(await guideOf(page)).toMatch(/\b(tap|touch)\b/i);
    expect(await guideOf(page)).not.toMatch(/\b(click|keys|shift)\b/i);
  });
});

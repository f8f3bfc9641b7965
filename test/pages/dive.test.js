import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { installFakeClock } from '../support/fake-clock.js';
import { REFUSED_LOADER } from './demo-support.js';
import { useBrowser } from './support.js';

const open = useBrowser(REFUSED_LOADER);

/** Runs in the page. Time passes only when the pilot waits, so the dive is quick and repeatable. */
async function passInFrames(seconds) {
  for (let frame = 0; frame < Math.round(seconds * 20); frame++) {
    await window.fakeClock.pass(50);
    await window.fakeClock.frame();
  }
}

it('the dive can be finished from the keyboard and the announcements alone', async () => {
  const page = await open(pathToFileURL('demo/dive.html'), (page) =>
    page.evaluateOnNewDocument(installFakeClock, { frames: 'manual' }),
  );
  await page.screenshot();
  const pass = (seconds) => page.evaluate(passInFrames, seconds);
  const listen = async () => (
    await pass(2),
    page.$eval('nav-map >>> [aria-live]', (region) => region.textContent)
  );
  const hold = async (key, seconds) => {
    await page.keyboard.down(key);
    await pass(seconds);
    await page.keyboard.up(key);
  };

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  let news = await listen();
  for (let move = 0; move < 120 && !/Dive complete|breached/.test(news); move++) {
    const [heading, distance, bearing, face] =
      /heading (\d+)°.*?(\d+) away, bearing (\d+)°, face (\d+)°/.exec(news).slice(1).map(Number);
    const turn = (((distance < 13 ? face : bearing) - heading + 540) % 360) - 180;
    // The pilot knows the boat: 60° and 42 units a second.
    if (Math.abs(turn) > 3)
      await hold(turn > 0 ? 'ArrowRight' : 'ArrowLeft', Math.max(0.05, Math.abs(turn) / 60));
    else await hold('ArrowUp', Math.min(distance, 120) / 42);
    news = await listen();
  }
  expect(news).toContain('Dive complete. Waypoints 6/6. Hull 5/5.');
}, 180_000);

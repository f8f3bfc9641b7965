import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { REFUSED_LOADER } from './demo-support.js';
import { useBrowser } from './support.js';

const open = useBrowser(REFUSED_LOADER);

/** Runs in the page. Time passes only when the pilot waits, so the dive is quick and repeatable. */
function takeOverTime() {
  let now = 0;
  let due = [];
  const schedule = (run, at) => due.push({ run, at, id: Math.random() }) && due.at(-1).id;
  performance.now = () => now;
  window.requestAnimationFrame = (run) => schedule(run, now);
  window.setTimeout = (run, ms) => schedule(run, now + ms);
  window.clearTimeout = window.cancelAnimationFrame = (id) =>
    (due = due.filter((task) => task.id !== id));
  window.pass = async (seconds) => {
    for (let frame = 0; frame < Math.round(seconds * 20); frame++) {
      now += 50;
      const ready = due.filter(({ at }) => at <= now);
      due = due.filter(({ at }) => at > now);
      for (const { run } of ready) run(now);
      await null;
    }
  };
}

it('the dive can be finished from the keyboard and the announcements alone', async () => {
  const page = await open(pathToFileURL('demo/dive.html'), (page) =>
    page.evaluateOnNewDocument(takeOverTime),
  );
  await page.screenshot();
  const pass = (seconds) => page.evaluate((seconds) => window.pass(seconds), seconds);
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

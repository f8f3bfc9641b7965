import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { painted, useBrowser } from './support.js';

const open = useBrowser();

/** In ms: four times what a world may catch up, so that catching up with all of it would show. */
const TIME_AWAY = 1000;
const MOST_STEPS_CAUGHT_UP = 15;

/** A hidden tab has no frames, which Puppeteer would poll by. */
const until = (page, test, ...args) => page.waitForFunction(test, { polling: 20 }, ...args);

/** Runs in the page. It reads the world at the very moments of leaving and coming back. */
function watchWorld() {
  const { sim } = document.querySelector('nav-sim');
  window.sim = sim;
  window.read = () => ({ time: sim.time, ...sim.craft });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) window.whenHidden = window.read();
    else requestAnimationFrame(() => (window.afterFirstFrame = window.read()));
  });
  window.heard = [];
  for (const type of ['nav-scene', 'nav-stale', 'nav-collision-start', 'nav-waypoint'])
    document.addEventListener(type, ({ detail }) => window.heard.push(detail.scene ?? type));
}

async function openWorld(markup) {
  const page = await open('about:blank');
  await page.setContent(`<!doctype html>${markup}`);
  await page.addScriptTag({ path: 'dist/navdeck.js' });
  await painted(page, 'nav-sim > *');
  await page.evaluate(watchWorld);
  return page;
}

/** Puts another tab in front. Gives the world as it was at that moment. */
async function hide(page) {
  await (await open('about:blank')).bringToFront();
  await until(page, () => document.visibilityState === 'hidden' && window.whenHidden);
  return page.evaluate(() => window.whenHidden);
}

/** Gives the world as it is after the first frame back. */
async function show(page) {
  await page.bringToFront();
  await until(page, () => document.visibilityState === 'visible' && window.afterFirstFrame);
  return page.evaluate(() => window.afterFirstFrame);
}

const readWorld = (page) => page.evaluate(() => window.read());
const eventsIn = (page) => page.evaluate(() => window.heard);
const textOf = (page, tag, selector) =>
  page.$eval(
    tag,
    (tag, selector) => tag.shadowRoot.querySelector(selector)?.textContent.trim(),
    selector,
  );
const untilRunsPast = (page, time) => until(page, (time) => window.sim.time > time, time);

describe('a steered world in a hidden tab', () => {
  /** The craft drifts, and never reaches its top speed, so its speed tells whether a key is held. */
  async function underThrust() {
    const page = await openWorld(
      '<nav-sim handling="drift" edges="wrap" acceleration="20" max-speed="9000"><nav-map></nav-map></nav-sim>',
    );
    await page.focus('nav-map');
    await page.keyboard.down('ArrowUp');
    await until(page, () => window.sim.craft.speed > 2);
    return page;
  }

  it('stands still, and then goes on without making up the time', async () => {
    const page = await underThrust();
    const left = await hide(page);
    await sleep(TIME_AWAY);
    expect(await readWorld(page)).toEqual(left);

    const back = await show(page);
    expect(Math.round((back.time - left.time) * 60)).toBeLessThanOrEqual(MOST_STEPS_CAUGHT_UP);
    await untilRunsPast(page, back.time);
    expect((await readWorld(page)).y).not.toBe(left.y);
  });

  it('lets go of a key whose release it cannot hear', async () => {
    const page = await underThrust();
    const left = await hide(page);
    const back = await show(page);
    await untilRunsPast(page, back.time + 0.1);
    expect((await readWorld(page)).speed).toBeCloseTo(left.speed, 6);

    await page.keyboard.up('ArrowUp');
    await page.keyboard.down('ArrowUp');
    await until(page, (speed) => window.sim.craft.speed > speed + 1, left.speed);
  });
});

describe('a game in a hidden tab', () => {
  // With keys="page" no instrument has the focus, so only the tab's own events can pause the game.
  it.each(['focus', 'page'])(
    'pauses until the visitor resumes it, with keys="%s"',
    async (keys) => {
      const page = await openWorld(
        `<nav-sim keys="${keys}"><asteroid-field game count="1" speed="1"></asteroid-field></nav-sim>`,
      );
      const readGame = () =>
        page.evaluate(() => {
          const { craft, asteroids } = window.sim.snapshot();
          return { craft, asteroids, ...document.querySelector('asteroid-field').arcade.status };
        });
      if (keys === 'focus') await page.focus('asteroid-field');
      await page.keyboard.press('Space');
      await until(page, () => window.heard.includes('play'));

      await hide(page);
      expect(await eventsIn(page)).toEqual(['play', 'pause']);
      const left = await readGame();
      await show(page);
      await sleep(TIME_AWAY);
      expect(await readGame()).toEqual(left);
      expect(await textOf(page, 'asteroid-field', '[part~=title]')).toBe('Paused');

      const { time } = await readWorld(page);
      await page.keyboard.press('p');
      await untilRunsPast(page, time);
      expect(await eventsIn(page)).toEqual(['play', 'pause', 'play']);
      expect((await readGame()).asteroids).not.toEqual(left.asteroids);
    },
  );
});

describe('a live craft in a hidden tab', () => {
  const openLiveCraft = (staleAfter) =>
    openWorld(`<nav-sim handling="external" stale-after="${staleAfter}" obstacles="circle 500,200 20">
      <nav-map contacts="none" style="--nav-accent:#f0f"></nav-map>
      <collision-readout fields="position speed"></collision-readout>
      <nav-waypoint x="300" y="200"></nav-waypoint></nav-sim>`);
  const sendFix = (page, x, time) =>
    page.evaluate((x, time) => window.sim.setPose({ x, y: 200 }, { time }), x, time);
  const figure = (page, field) => textOf(page, 'collision-readout', `[part~=${field}] dd`);
  const notice = (page) => textOf(page, 'nav-map', '[part~=notice]');

  /** Runs in the page. Whether the accent, which is the craft's colour, is at a point of the world. */
  function showsCraftAt(x, y) {
    const canvas = document.querySelector('nav-map').shadowRoot.querySelector('canvas');
    const scale = canvas.width / window.sim.settings.width;
    // Chromium warns of repeated reads from one canvas, so this reads a copy of the pixel.
    const pixel = new OffscreenCanvas(1, 1).getContext('2d');
    pixel.drawImage(canvas, -Math.round(x * scale), -Math.round(y * scale));
    const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
    return Math.min(red, blue) > green + 200;
  }

  it('takes fixes and reports what they bring, and is then shown at the last', async () => {
    const page = await openLiveCraft(600);
    await sendFix(page, 100, 0);
    await until(page, showsCraftAt, 100, 200);
    await hide(page);
    for (const x of [300, 500, 700]) await sendFix(page, x, (x - 100) * 10);
    expect(await eventsIn(page)).toEqual(['nav-waypoint', 'nav-collision-start']);
    expect(await readWorld(page)).toMatchObject({ x: 700, speed: 100, colliding: false });

    await show(page);
    await until(page, showsCraftAt, 700, 200);
    expect(await page.evaluate(showsCraftAt, 100, 200)).toBe(false);
    expect(await figure(page, 'position')).toBe('700.0, 200.0');
    expect(await figure(page, 'speed')).toBe('100.0/s');
    expect(await notice(page)).toBeUndefined();
  });

  it('goes stale when fixes stop, tells the page at once, and says so on return', async () => {
    const page = await openLiveCraft(0.3);
    await hide(page);
    await sendFix(page, 100, 0);
    await until(page, () => window.heard.includes('nav-stale'));
    expect(await page.evaluate(() => document.visibilityState)).toBe('hidden');

    await show(page);
    expect([await notice(page), await figure(page, 'speed')]).toEqual(['Position lost.', '–']);
    expect(await eventsIn(page)).toEqual(['nav-stale']);
  });
});

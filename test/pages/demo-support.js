import { afterAll, beforeAll } from 'vitest';
import { startDemoServer, useBrowser } from './support.js';

const STEPS_PER_SECOND = 60;

export const DESKTOP = { width: 1280, height: 800 };
export const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
export const PHONES = [phone(390, 844), phone(844, 390), phone(320, 568), phone(568, 320)];

/**
 * Gives a function that opens a demo by its file name, or any page by its URL.
 * `harmless` is as for `useBrowser`.
 */
export function useDemos(harmless) {
  const open = useBrowser(harmless);
  let server;
  beforeAll(async () => void (server = await startDemoServer()));
  afterAll(() => server?.stop());
  return (name, viewport = DESKTOP, prepare = undefined) =>
    open(new URL(name, `${server.url}demo/`), async (page) => {
      await page.setViewport(viewport);
      await prepare?.(page);
    });
}

/** Runs in the page, before its own scripts. Frames come as ever, but no time passes in them. */
export function stopTime() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(0));
}

/** Waits until a page has drawn what was last done to it. */
export const settled = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Steps a page's first world on by hand, and waits until that is drawn. */
export async function pass(page, seconds) {
  await settled(page);
  await page.$eval(
    'nav-sim',
    ({ sim }, steps) => {
      for (let step = 0; step < steps; step++) sim.step();
    },
    Math.round(seconds * STEPS_PER_SECOND),
  );
  await settled(page);
}

/** The place on the screen that lies some shares across and down an element. */
export const placeIn = (page, selector, across = 0.5, down = 0.5) =>
  page.$eval(
    selector,
    (element, across, down) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + across * width, y: top + down * height };
    },
    across,
    down,
  );

export const poseOf = (page, selector) =>
  page.$eval(selector, ({ sim: { craft } }) => ({
    x: craft.x,
    y: craft.y,
    heading: craft.heading,
  }));

export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    { timeout: 20_000 },
    selector,
    text,
  );

/** Leaves a page and comes back. Without `cached` it is loaded anew, as when memory is short. */
export async function leaveAndReturn(page, { cached }) {
  await page.evaluate(() => (window.isSamePage = true));
  // Chromium drops a page from its back-forward cache when a message arrives for it.
  await page.evaluate(() => (new BroadcastChannel('cache').onmessage = () => {}));
  await page.goto(new URL('asteroids.html', page.url()).href);
  if (!cached) await page.evaluate(() => new BroadcastChannel('cache').postMessage('drop'));
  await page.goBack();
  const isSamePage = await page.evaluate(() => window.isSamePage === true);
  if (isSamePage && !cached) throw new Error('The page came from the back-forward cache.');
}

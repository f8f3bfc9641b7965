/* global navdeck */
import { readdirSync } from 'node:fs';
import { installFakeClock } from '../support/fake-clock.js';
import { TAGS } from '../stories/manifest.js';
import { demoUrl, useBrowser } from './support.js';

const STEPS_PER_SECOND = 60;

export const ANY_TAG = [...TAGS.keys()].join();
export const DEMOS = readdirSync('demo').filter((name) => name.endsWith('.html'));

export const DESKTOP = { width: 1280, height: 800 };
export const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
export const PHONES = [phone(390, 844), phone(844, 390), phone(320, 568), phone(568, 320)];

/** Waits until each of a page's tags is defined, and has all that it loads on demand. */
export const tagsReady = (page) =>
  page.$$eval(ANY_TAG, async (tags) => void (await Promise.all(tags.map(navdeck.ready))));

/**
 * Gives a function that opens a demo by its file name, or any page by its URL, with its tags ready.
 * `harmless` is as for `useBrowser`.
 */
export function useDemos(harmless) {
  const open = useBrowser(harmless);
  return async (name, viewport = DESKTOP, prepare = undefined) => {
    const page = await open(demoUrl(name), async (page) => {
      await page.setViewport(viewport);
      await prepare?.(page);
    });
    await tagsReady(page);
    return page;
  };
}

/** Runs in the page, before its own scripts. A random seed is then the same at each visit. */
export function loadDice() {
  Math.random = () => 0.25;
}

/** Runs in the page, before its own scripts. */
export function reportNavErrors() {
  addEventListener('nav-error', ({ detail }) => console.error(detail.message), true);
}

/** Runs in the page. Every level has loaded, and every live craft has been heard from. */
export function hasFiles() {
  const hasLevel = ({ sim }) => sim.view.walls.length && sim.view.craft.located;
  const hasRoute = ({ sim }) => sim.waypoints.length;
  const report = document.getElementById('report');
  return (
    [...document.querySelectorAll('nav-obstacle[src]')].every(hasLevel) &&
    [...document.querySelectorAll('nav-waypoint[src]')].every(hasRoute) &&
    report?.value !== ''
  );
}

/** Runs in the page. Names the example's instruments and describes their worlds. */
export function describeExample(name) {
  const isPiece = `[data-markup=""], [data-markup~="${name}"]`;
  const tags = 'nav-map, asteroid-field, radar-compass, collision-readout';
  const instruments = [...document.querySelectorAll(tags)].filter(
    (tag) => name === undefined || tag.closest(isPiece),
  );
  const worlds = [...new Set(instruments.map(({ sim }) => sim))].map((sim) => {
    const isLive = sim.handling === 'external';
    // The asteroids need some time to come in. A world has taken a step each time that it woke.
    if (sim.view.hasAsteroidField) {
      sim.reset();
      for (let step = 0; step < 120; step++) sim.step();
    }
    const { x, y, heading } = sim.craft;
    // A chart's x and y depend on which of its files came first, so it is compared in degrees.
    const projection = [...document.querySelectorAll('nav-sim')].find(
      (tag) => tag.sim === sim,
    )?.projection;
    const inDegrees = (x, y) =>
      Object.values(projection.toLonLat(x, y)).map((angle) => angle.toFixed(7));
    const placeOf = projection ? inDegrees : (x, y) => [x, y];
    const placesOn = (line) => [...line].flatMap((x, i) => (i % 2 ? [] : placeOf(x, line[i + 1])));
    const box = projection && { left: 0, top: 0, width: 0, height: 0 };
    return {
      settings: { ...sim.settings, ...box },
      pose: isLive ? 'live' : { x, y, heading },
      walls: sim.view.walls.map(
        ({ label, lines, radius }) => `${label} ${lines.map(placesOn)} ${radius}`,
      ),
      waypoints: sim.waypoints.map(({ label, x, y }) => ({ label, place: placeOf(x, y) })),
      asteroids: sim.view.asteroids.map(({ x, y, radius }) => ({ x, y, radius })),
    };
  });
  return { instruments: instruments.map(({ localName }) => localName), worlds };
}

/** What Chromium logs when a page from disk is refused the loader, which navdeck.js then replaces. */
export const REFUSED_LOADER = [
  "Access to script at 'file:",
  'Failed to load resource: net::ERR_FAILED',
];

/** Runs in the page, before its own scripts. Frames come as ever, but no time passes in them. */
export const stopTime = `(${installFakeClock})({ timeouts: false, frames: 'still' })`;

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
  await tagsReady(page);
  const isSamePage = await page.evaluate(() => window.isSamePage === true);
  if (isSamePage && !cached) throw new Error('The page came from the back-forward cache.');
}

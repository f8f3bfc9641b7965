import { afterEach, expect } from 'vitest';
import { DESKTOP, useDemos } from './demo-support.js';

/* global playground */

export const WORLD = '#result nav-sim';
export const ISLAND = '<nav-obstacle label="Island" circle="300,310 60"></nav-obstacle>';

export const ready = (page) => page.waitForSelector('#mistake-count:not(:empty)');

/** Gives a function that opens the playground. Each test starts with nothing saved. */
export function usePlayground() {
  // The tags also warn of each mistake in the console.
  const demo = useDemos(['<nav-', '<radar-', '<asteroid-', 'Failed to load resource']);
  const pages = [];
  afterEach(async () => {
    const [page] = pages.splice(0);
    if (!page) return;
    const devtools = await page.createCDPSession();
    const { origin } = new URL(page.url());
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
  });
  const open = async (fragment = '', viewport = DESKTOP, prepare = undefined) => {
    const page = await demo(`playground.html${fragment}`, viewport, prepare);
    pages.push(page);
    await ready(page);
    return page;
  };
  return { open, demo };
}

export const textOf = (page) => page.evaluate(() => playground.view.state.doc.toString());
export const noticesOf = (page) => page.$eval('#notices', ({ textContent }) => textContent);
export const mistakesOf = (page) =>
  page.$$eval('#mistake-list li', (rows) => rows.map(({ textContent }) => textContent));

export const worldOf = (page, selector = WORLD) =>
  page.$eval(selector, ({ sim }) => ({
    settings: sim.settings,
    walls: sim.view.walls.map(({ lines, radius }) => `${lines} ${radius}`).sort(),
    waypoints: sim.waypoints.length,
  }));

export async function select(page, old) {
  const anchor = (await textOf(page)).indexOf(old);
  expect(anchor, `the place of ${old}`).toBeGreaterThanOrEqual(0);
  await page.evaluate(
    (selection) => {
      playground.view.focus();
      playground.view.dispatch({ selection, scrollIntoView: true });
    },
    { anchor, head: anchor + old.length },
  );
}

/** Pastes over the first `old` in the text. */
export async function paste(page, old, text) {
  await select(page, old);
  if (!text) return page.keyboard.press('Backspace');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}

export const replaceAll = async (page, text) => paste(page, await textOf(page), text);

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export const choose = (page, label) => page.click(`#notices button::-p-text(${label})`);

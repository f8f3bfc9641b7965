import { afterEach, expect } from 'vitest';
import { DESKTOP, useDemos } from './demo-support.js';

/* global playground */

export const WORLD = '#result nav-sim';
export const ISLAND = '<nav-obstacle label="Island" circle="300,310 60"></nav-obstacle>';

/** It polls by mutation, because a tab in the background has no frames. */
export const ready = (page) =>
  page.waitForFunction(() => document.querySelector('#mistake-count:not(:empty)'), {
    polling: 'mutation',
  });

/** Gives a function that opens the playground. Each test starts with nothing saved. */
export function usePlayground() {
  // The tags also warn of each mistake in the console.
  const demo = useDemos(['<nav-', '<radar-', '<asteroid-', 'Failed to load resource']);
  const pages = [];
  afterEach(async () => {
    const tabs = pages.splice(0).filter((tab) => !tab.isClosed());
    if (!tabs.length) return;
    const { origin } = new URL(tabs[0].url());
    // A tab saves what is unfinished as it goes, so it must go first.
    for (const tab of tabs) await tab.goto('about:blank');
    const devtools = await tabs[0].createCDPSession();
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
  });
  const open = async (fragment = '', viewport = DESKTOP, prepare = undefined) => {
    const page = await demo(`playground.html${fragment}`, viewport, prepare);
    pages.push(page);
    page.questions = [];
    page.on('dialog', (dialog) => (page.questions.push(dialog.type()), dialog.accept()));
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

/** Closes a tab as its visitor would. */
export async function closeTab(page) {
  const closed = new Promise((done) => page.once('close', done));
  await page.close({ runBeforeUnload: true });
  await closed;
  // Every page is closed after its test, and Puppeteer throws if that has been done.
  page.close = async () => {};
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export const tool = (name) => `#result nav-map >>> [part~=edit-${name}]`;
export const field = (name) => `#result nav-map >>> [name=${name}]`;

export const onMap = (page, ...point) =>
  page.$eval('#result nav-map', (map, x, y) => Object.values(map.toClient(x, y)), ...point);

/** Chooses a tool, and clicks each point with it. */
export async function clickWith(page, name, ...points) {
  await page.locator(tool(name)).click();
  for (const point of points) await page.mouse.click(...(await onMap(page, ...point)));
}

export const drawWall = (page, ...points) => clickWith(page, 'wall', ...points, points.at(-1));

/** The text of each row of "My worlds". */
export async function worldsOf(page) {
  await page.click('#my-worlds');
  const rows = await page.$$eval('#worlds li', (all) => all.map(({ textContent }) => textContent));
  await page.keyboard.press('Escape');
  return rows;
}

/** Presses Open or Delete in the row of "My worlds" that has some text. */
export async function onWorld(page, text, action) {
  await page.click('#my-worlds');
  const row = await page.waitForSelector(`::-p-xpath(//dialog//li[contains(., "${text}")])`);
  await (await row.$(`button::-p-text(${action})`)).click();
  if (action === 'Delete') await page.keyboard.press('Escape');
}

export const choose = (page, label) => page.click(`#notices button::-p-text(${label})`);

import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { isPainted } from '../../scripts/browsers/is-painted.js';

export { startDemoServer } from './demo-server.js';

const defaultViewport = { width: 1100, height: 900 };

/** The address of a demo on the server that the page tests share. */
export const demoUrl = (name) => new URL(name, `${inject('demoServerUrl')}demo/`);

/**
 * Leaves the shared browser as it was found: with its first tab alone, and nothing stored.
 * Chromium itself undoes permissions and the like when the connection ends.
 */
async function handBack(browser, firstTab, origins) {
  for (const tab of await browser.pages()) if (tab !== firstTab) await tab.close();
  const devtools = await firstTab.createCDPSession();
  for (const origin of origins)
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await browser.disconnect();
}

/** The page tests share a browser. The tests of the package and of the site start their own. */
async function borrowBrowser() {
  const browserWSEndpoint = inject('browserEndpoint');
  if (!browserWSEndpoint) {
    const browser = await launchChromium({ defaultViewport });
    return { browser, release: () => browser.close() };
  }
  const browser = await puppeteer.connect({ browserWSEndpoint, defaultViewport });
  const [firstTab] = await browser.pages();
  const origins = new Set(['file://']);
  browser.on('targetchanged', (tab) => {
    if (tab.url().startsWith('http')) origins.add(new URL(tab.url()).origin);
  });
  return { browser, release: () => handBack(browser, firstTab, origins) };
}

/** Puppeteer looks again when the document changes, and so misses what comes into a shadow root. */
function pollByTime(page) {
  const wait = page.waitForSelector.bind(page);
  page.waitForSelector = (selector, options) => wait(selector, { polling: 50, ...options });
}

/**
 * Gives a function that opens a page. A test fails if its pages leave anything in `page.errors`.
 * Console messages that begin with one of `harmless` do not count.
 */
export function useBrowser(harmless = []) {
  let browser;
  let release;
  const pages = [];
  beforeAll(async () => void ({ browser, release } = await borrowBrowser()));
  afterAll(() => release?.());
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.splice(0).map((page) => page.close()));
    expect(errors).toEqual([]);
  });
  return async (url, prepare) => {
    const page = Object.assign(await browser.newPage(), { errors: [] });
    pages.push(page);
    pollByTime(page);
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => {
      const text = message.text();
      if (/error|warn/.test(message.type()) && !harmless.some((start) => text.startsWith(start)))
        page.errors.push(text);
    });
    await prepare?.(page);
    await page.goto(String(url));
    return page;
  };
}

/** Waits until the canvas of a tag holds more than a flat colour. */
export const painted = async (page, selector) =>
  page.waitForFunction(isPainted, {}, await page.waitForSelector(selector));

import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../scripts/browsers/chromium.js';

/** Gives a function that opens a page. Its test fails if the page throws, warns or logs an error. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (url) => {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      const text = message.text();
      // The apps are development builds, because only those warn of mistakes.
      if (/^(error|warn)/.test(message.type()) && !text.startsWith('Lit is in dev mode.')) {
        complaints.push(text);
      }
    });
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Whether an instrument's canvas has more than one colour on it. */
export const isPainted = (page, tag) =>
  page.$eval(`${tag} >>> canvas`, (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  });

import { puppeteerPage } from './puppeteer-page.js';
import { VIEWPORT } from './viewport.js';

// Puppeteer has no 'Space' for Firefox, and its 'Enter' is the one on the keypad.
const KEYS = new Map([
  ['Space', ' '],
  ['Enter', '\uE006'],
]);

/** The test page in Firefox. */
export async function openFirefoxPage(browser) {
  const page = await browser.newPage();
  await page.bringToFront();

  const shared = puppeteerPage(page, (key) => KEYS.get(key) ?? key);
  return {
    ...shared,
    commands: {
      ...shared.commands,
      // Firefox moves focus from its toolbar to the page only when the tab changes.
      async focus() {
        const other = await browser.newPage();
        await page.bringToFront();
        await other.close();
      },
      setPixelRatio: (deviceScaleFactor) => page.setViewport({ ...VIEWPORT, deviceScaleFactor }),
    },
  };
}

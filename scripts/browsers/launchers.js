import { openChromiumPage } from './chromium-page.js';
import { ensureChromium, launchChromium } from './chromium.js';
import { openFirefoxPage } from './firefox-page.js';
import { findFirefox, launchFirefox } from './firefox.js';
import { openWebKitPage } from './webkit-page.js';
import { findWebKit, launchWebKit } from './webkit.js';

const BROWSERS = new Map([
  [
    'chromium',
    { name: 'Chromium', find: ensureChromium, launch: launchChromium, openPage: openChromiumPage },
  ],
  [
    'firefox',
    { name: 'Firefox', find: findFirefox, launch: launchFirefox, openPage: openFirefoxPage },
  ],
  ['webkit', { name: 'WebKit', find: findWebKit, launch: launchWebKit, openPage: openWebKitPage }],
]);

/** Web Test Runner's launcher interface. Each test file gets a page with nothing held or emulated. */
class Launcher {
  type = 'navdeck';
  #launch;
  #openPage;
  #browser;
  #pages = new Map();

  constructor({ name, launch, openPage }) {
    this.name = name;
    this.#launch = launch;
    this.#openPage = openPage;
  }

  async startSession(sessionId, url) {
    this.#browser ??= this.#launch();
    const page = await this.#openPage(await this.#browser);
    this.#pages.set(sessionId, page);
    await page.goto(url).catch((error) => {
      // A short test file can finish, and its page close, before the load is reported.
      if (this.isActive(sessionId)) throw error;
    });
  }

  async startDebugSession() {
    throw new Error('These browsers have no window. Debug in your own with: npx wtr --manual');
  }

  async stopSession(sessionId) {
    const page = this.#pages.get(sessionId);
    this.#pages.delete(sessionId);
    await page.close();
    return {};
  }

  async stop() {
    // A failed launch has already been reported by startSession.
    const browser = await this.#browser?.catch(() => undefined);
    this.#browser = undefined;
    await browser?.close();
  }

  isActive(sessionId) {
    return this.#pages.has(sessionId);
  }

  getBrowserUrl(sessionId) {
    return this.#pages.get(sessionId).url();
  }

  async runCommand(sessionId, name, args) {
    const command = this.#pages.get(sessionId).commands[name];
    if (!command)
      throw new Error(`${this.name} has no ${name}(). Skip the test unless can.${name}.`);
    await command(...args);
  }
}

/** Launchers for a list such as "chromium,firefox". Throws at once if a browser is missing. */
export function createLaunchers(list) {
  const keys = new Set(list.toLowerCase().match(/[^\s,]+/g) ?? ['chromium']);
  return [...keys].map((key) => {
    const browser = BROWSERS.get(key);
    if (!browser) {
      throw new Error(`Unknown browser "${key}". Choose from ${[...BROWSERS.keys()].join(', ')}.`);
    }
    browser.find();
    return new Launcher(browser);
  });
}

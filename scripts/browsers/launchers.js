import { openChromiumPage } from './chromium-page.js';
import { ensureChromium, launchChromium } from './chromium.js';
import { openFirefoxPage } from './firefox-page.js';
import { findFirefox, launchFirefox } from './firefox.js';
import { openWebKitPage } from './webkit-page.js';
import { findWebKit, launchWebKit } from './webkit.js';

/** No test here watches requests, and hearing of each one is costly. */
const launchQuietChromium = () => launchChromium({ networkEnabled: false, issuesEnabled: false });

const BROWSERS = new Map([
  [
    'chromium',
    {
      name: 'Chromium',
      find: ensureChromium,
      launch: launchQuietChromium,
      openPage: openChromiumPage,
    },
  ],
  [
    'firefox',
    { name: 'Firefox', find: findFirefox, launch: launchFirefox, openPage: openFirefoxPage },
  ],
  ['webkit', { name: 'WebKit', find: findWebKit, launch: launchWebKit, openPage: openWebKitPage }],
]);

/**
 * Web Test Runner's launcher interface. Each test file gets a page with nothing held or emulated.
 * Real keys and the real mouse go to one focused page, so files that run at once get a browser each.
 */
class Launcher {
  type = 'navdeck';
  #launch;
  #openPage;
  /** The promise of every browser that was started. */
  #browsers = [];
  #idle = [];
  #sessions = new Map();

  constructor({ name, launch, openPage }) {
    this.name = name;
    this.#launch = launch;
    this.#openPage = openPage;
  }

  #takeBrowser() {
    if (this.#idle.length) return this.#idle.pop();
    const browser = this.#launch();
    this.#browsers.push(browser);
    return browser;
  }

  async startSession(sessionId, url) {
    const browser = await this.#takeBrowser();
    const page = await this.#openPage(browser);
    this.#sessions.set(sessionId, { browser, page });
    await page.goto(url).catch((error) => {
      // A short test file can finish, and its page close, before the load is reported.
      if (this.isActive(sessionId)) throw error;
    });
  }

  async startDebugSession() {
    throw new Error('These browsers have no window. Debug in your own with: npx wtr --manual');
  }

  async stopSession(sessionId) {
    const { browser, page } = this.#sessions.get(sessionId);
    this.#sessions.delete(sessionId);
    await page.close();
    this.#idle.push(browser);
    return {};
  }

  async stop() {
    this.#idle = [];
    // A failed launch has already been reported by startSession.
    const launches = await Promise.allSettled(this.#browsers.splice(0));
    await Promise.all(launches.map(({ value }) => value?.close()));
  }

  isActive(sessionId) {
    return this.#sessions.has(sessionId);
  }

  getBrowserUrl(sessionId) {
    return this.#sessions.get(sessionId).page.url();
  }

  async runCommand(sessionId, name, args) {
    const command = this.#sessions.get(sessionId).page.commands[name];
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

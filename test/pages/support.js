import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { isPainted } from '../../scripts/browsers/is-painted.js';

/** Starts the server that `npm start` runs. Port 0 takes any free one. */
export async function startDemoServer(port = 0) {
  const child = spawn(process.execPath, ['demo/server.js'], {
    env: { ...process.env, PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  const url = new URL(/http\S+/.exec(line)[0]);
  const exited = once(child, 'exit');
  return { url, stop: () => (child.kill(), exited) };
}

/**
 * Gives a function that opens a page. A test fails if its pages leave anything in `page.errors`.
 * Console messages that begin with one of `harmless` do not count.
 */
export function useBrowser(harmless = []) {
  let browser;
  const pages = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.splice(0).map((page) => page.close()));
    expect(errors).toEqual([]);
  });
  return async (url, prepare) => {
    const page = Object.assign(await browser.newPage(), { errors: [] });
    pages.push(page);
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => {
      const text = message.text();
      if (/error|warn/.test(message.type()) && !harmless.some((start) => text.startsWith(start)))
        page.errors.push(text);
    });
    await page.setViewport({ width: 1100, height: 900 });
    await prepare?.(page);
    await page.goto(String(url));
    return page;
  };
}

/** Waits until the canvas of a tag holds more than a flat colour. */
export const painted = async (page, selector) =>
  page.waitForFunction(isPainted, {}, await page.waitForSelector(selector));

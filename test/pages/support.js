import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/browsers/chromium.js';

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

/** Gives a function that opens a page. A test fails if its pages leave anything in `page.errors`. */
export function useBrowser() {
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
    page.on(
      'console',
      (message) => /error|warn/.test(message.type()) && page.errors.push(message.text()),
    );
    await page.setViewport({ width: 1100, height: 900 });
    await prepare?.(page);
    await page.goto(String(url));
    return page;
  };
}

/** Waits until the canvas of a tag holds more than a flat colour. */
export const painted = (page, selector) =>
  page.waitForFunction(
    (selector) => {
      const canvas = document.querySelector(selector)?.shadowRoot?.querySelector('canvas');
      if (!canvas) return false;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return (
        new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size > 10
      );
    },
    {},
    selector,
  );

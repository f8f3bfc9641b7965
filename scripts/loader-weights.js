// Opens pages that use the loader, and weighs the files that Chromium really fetches for them.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from './browsers/chromium.js';
import { isPainted } from './browsers/is-painted.js';
import { serveFolder } from './browsers/serve-folder.js';

/** Gives the gzipped bytes of script for each piece of markup. */
export async function weighPages(markups) {
  const folder = new URL('../dist/auto/', import.meta.url);
  const server = await serveFolder(folder);
  const browser = await launchChromium();
  try {
    const weights = [];
    for (const markup of markups) {
      const page = await browser.newPage();
      const files = new Set();
      const body = `<!doctype html><script type="module" src="loader.js"></script>${markup}`;
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        if (request.isNavigationRequest())
          return request.respond({ contentType: 'text/html', body });
        files.add(new URL(request.url()).pathname.slice(1));
        return request.continue();
      });
      await page.goto(server.origin);
      if (markup.includes('slot="poster"')) await page.waitForFunction(() => window.navdeck);
      else
        await page.waitForFunction(
          isPainted,
          {},
          await page.waitForSelector('radar-compass:defined'),
        );
      await page.waitForNetworkIdle({ idleTime: 200 });
      const scripts = [...files].filter((file) => file.endsWith('.js'));
      const sizes = scripts.map(
        (file) => gzipSync(readFileSync(new URL(file, folder)), { level: 9 }).length,
      );
      weights.push(sizes.reduce((sum, size) => sum + size, 0));
      await page.close();
    }
    return weights;
  } finally {
    await browser.close();
    server.close();
  }
}

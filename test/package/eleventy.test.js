import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { serveFolder } from '../../scripts/browsers/serve-folder.js';
import { useChromium } from './support/page.js';
import { run } from './support/run.js';

// The configuration is the manual's own.
const { bare, consumer } = inject('folders');
const open = useChromium();
let server;
beforeAll(async () => {
  await run('node node_modules/@11ty/eleventy/cmd.cjs --input blog', consumer);
  server = await serveFolder(pathToFileURL(join(consumer, '_site/')));
});
afterAll(() => server?.close());

/** Runs in the page. */
const describePost = ({ innerText }) => ({
  text: innerText.replace(/\s+/g, ' '),
  pictures: [...document.images].map(({ naturalWidth, alt }) => naturalWidth > 500 && !!alt),
});

function expectWhole({ text, pictures }) {
  expect(pictures).toEqual([true, true, true]);
  expect(text).toContain('You are at 140.0, 45.0, and the wall is 100.0 away.');
  expect(text).toContain('h = (2 × area) / c');
}

test('a post has every figure and number with scripts off', async () => {
  const page = await open(`${server.origin}/triangles/`, (page) =>
    page.setJavaScriptEnabled(false),
  );
  expectWhole(await page.$eval('body', describePost));
});

test('so has its feed, in a reader that drops unknown tags and all styles', async () => {
  const feed = readFileSync(join(consumer, '_site/feed.xml'), 'utf8');
  const page = await open(`${server.origin}/triangles/`, (page) =>
    page.setJavaScriptEnabled(false),
  );
  await page.evaluate(async (feed) => {
    const atom = new DOMParser().parseFromString(feed, 'text/xml');
    const post = atom.querySelector('entry > content').textContent;
    document.head.replaceChildren();
    document.body.innerHTML = post
      .replaceAll('https://example.org/', '/')
      .replace(/<link[^>]*>/g, '');
    for (const tag of document.body.querySelectorAll('*'))
      if (tag.localName.includes('-')) tag.replaceWith(...tag.childNodes);
    await Promise.all([...document.images].map((image) => image.decode()));
  }, feed);
  expectWhole(await page.$eval('body', describePost));
  expect(feed).toContain('https://example.org/navdeck-posters/');
});

test('the command is installed, and names the package that it needs', async () => {
  writeFileSync(join(bare, 'figure.html'), '<nav-map></nav-map>');
  await expect(run('npx --no navdeck posters .', bare)).rejects.toThrow(
    'npm install --save-dev puppeteer-core',
  );
});

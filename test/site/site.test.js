import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveFolder } from '../../scripts/browsers/serve-folder.js';
import { ANY_TAG, DEMOS, tagsReady, waitForText } from '../pages/demo-support.js';
import { painted, useBrowser } from '../pages/support.js';
import { checkPaint } from '../stories/check-paint.js';

const BASE = '/a/b/';
/** The playground has no panel of markup. */
const WITH_PANELS = DEMOS.filter((name) => name !== 'playground.html');

// Storybook's own toolbar warns of a change in its next version.
const open = useBrowser(["The 'ariaLabel' prop on 'PopoverProvider'"]);
let server;
beforeAll(async () => {
  server = await serveFolder(new URL('../../site/', import.meta.url), BASE);
});
afterAll(() => server?.close());

/** Opens a page of the site. A request that fails, or leaves the site's path, fails the test. */
function visit(path) {
  const root = server.origin + BASE;
  return open(root + path, (page) => {
    page.on('request', (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(root)) page.errors.push(`requested ${url}`);
    });
    page.on('requestfailed', (request) => page.errors.push(`no answer from ${request.url()}`));
    page.on('response', (response) => {
      if (response.status() >= 400) page.errors.push(`${response.status()} ${response.url()}`);
    });
  });
}

const follow = (page, link) => Promise.all([page.waitForNavigation(), page.click(link)]);

async function storyPainted(page) {
  const preview = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  await painted(preview, 'nav-map, asteroid-field, radar-compass');
  await page.waitForNetworkIdle();
  return preview;
}

it.each(WITH_PANELS)('%s paints, shows its markup and links only within the site', async (name) => {
  const page = await visit(name);
  await tagsReady(page);
  await checkPaint(page);
  await waitForText(page, '[data-show-markup]', '<script src="navdeck.js">');
  await page.waitForNetworkIdle();
  const links = await page.$$eval('a', (all) => all.map(({ href }) => href));
  for (const link of links.filter((link) => link.startsWith(server.origin))) {
    expect(link).toContain(BASE);
    expect((await fetch(link)).status, link).toBe(200);
  }
});

it('a demo opens in the playground, which finds navdeck.js for a download', async () => {
  const page = await visit('robot.html');
  await page.waitForSelector('[data-show-markup] > a[href]');
  await follow(page, '[data-show-markup] > a');
  await painted(page, '#result nav-map');
  await page.waitForFunction(() => document.querySelector('nav-map').sim?.view.walls.length);
  await (await page.createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'deny' });
  await page.click('#download');
  await waitForText(page, '#notices', 'Downloaded');
  await page.waitForNetworkIdle();
});

it('the robot patrols with no server', async () => {
  const page = await visit('robot.html');
  await page.waitForFunction(() => document.querySelector('nav-sim').sim?.craft.speed > 20);
  expect(await page.$eval('.guide', ({ innerText }) => innerText)).toContain('is a recording');
});

it('the front page leads to Storybook, and Storybook back', async () => {
  const page = await visit('');
  await waitForText(page, '[data-show-markup]', 'doctype');
  await follow(page, 'a[href^=storybook]');
  await storyPainted(page);
  await follow(page, 'a[href="../index.html"]');
  await painted(page, '#hero nav-map');
  await page.waitForNetworkIdle();
});

it('a story finds its level file', async () => {
  const page = await visit('storybook/?path=/story/world-nav-obstacle--loaded-level');
  const preview = await storyPainted(page);
  await preview.waitForFunction(
    () => document.querySelector('nav-obstacle[src]').sim.view.walls.length,
  );
});

describe('the manual', () => {
  const PAGES = readdirSync('site/manual').filter(
    (name) => name.endsWith('.html') && !name.includes('-example-'),
  );
  const INSTRUMENTS = 'nav-map, asteroid-field, radar-compass';

  it('has a page for each of the Markdown’s, in its navigation', async () => {
    const page = await visit('manual/');
    const listed = await page.$$eval('#contents a', (all) =>
      all.map((a) => a.getAttribute('href')),
    );
    const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
    expect(listed.toSorted()).toEqual(PAGES);
    expect(listed).toEqual(
      expect.arrayContaining(docs.map((name) => name.replace('.md', '.html'))),
    );
    await page.waitForNetworkIdle();
  });

  it.each(PAGES)('%s runs its examples, fits a phone and links to what exists', async (name) => {
    const page = await visit(`manual/${name}`);
    await page.setViewport({ width: 390, height: 844 });
    for (const example of await page.$$('.example .live')) {
      await example.scrollIntoView();
      const frame = await (await example.$('iframe'))?.contentFrame();
      // No mutation comes with a tag's definition, so a wait for a selector could miss it.
      const isThere = (selector) => document.querySelector(selector);
      if (frame) await frame.waitForFunction(isThere, { polling: 50 }, `:is(${ANY_TAG}):defined`);
      else
        await example.waitForSelector(`:is(${ANY_TAG}):defined:not(:state(poster))`, {
          polling: 50,
        });
    }
    await page.waitForNetworkIdle({ idleTime: 100 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const links = await page.$$eval('main a', (all) => all.map(({ href }) => href));
    for (const link of new Set(links.filter((link) => link.includes('/manual/')))) {
      const { pathname, hash } = new URL(link);
      const text = readFileSync(`site/${pathname.replace(BASE, '')}`, 'utf8');
      if (hash) expect(text.includes(`id="${decodeURIComponent(hash.slice(1))}"`), link).toBe(true);
    }
  });

  it('opens an example in the playground', async () => {
    const page = await visit('manual/getting-started.html');
    await follow(page, '.example a');
    await painted(page, '#result nav-map');
    await waitForText(page, '.cm-content', 'circle 250,330 50');
    await page.waitForNetworkIdle();
  });

  it.each(['manual/explanations.html', 'article-navigation.html', 'article-asteroids.html'])(
    '%s has every figure with no script',
    async (name) => {
      const page = await open(server.origin + BASE + name, (page) =>
        page.setJavaScriptEnabled(false),
      );
      const widths = await page.$$eval(INSTRUMENTS, (tags) =>
        tags.map((tag) => tag.querySelector('img')?.naturalWidth ?? 0),
      );
      expect(widths.length).toBeGreaterThan(3);
      expect(Math.min(...widths)).toBeGreaterThan(200);
    },
  );
});

/* global navdeck */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DESKTOP, phone, settled, tagsReady } from './demo-support.js';
import { HEAD, LOADER, showsPoster, siteOf, STYLES } from './poster-support.js';
import { painted, useBrowser } from './support.js';

const open = useBrowser(['Failed to load resource', '<nav-map> nav-map:']);

const POSTER = '<img slot="poster" src="poster.png" width="480" height="270" alt="A wall">';
const FAR = '<div style="height: 5000px"></div>';
const MAP = `<nav-map obstacles="line 100,80 300,120">${POSTER}</nav-map>`;

async function openPage(markup, { gate, script = LOADER, viewport = DESKTOP } = {}) {
  const { origin, requests } = await siteOf({
    'index.html': HEAD + STYLES + script + markup,
    'poster.png': readFileSync('docs/navdeck.png'),
    'plan.svg': readFileSync('demo/floor-plan.svg'),
    'patrol.json': readFileSync('demo/patrol.json'),
  }).serve(gate);
  const page = await open(origin, (page) => page.setViewport(viewport));
  const scripts = () => requests.filter((url) => url.endsWith('.js'));
  return Object.assign(page, { scripts });
}

describe('navdeck.css', () => {
  const boxesIn = (page) =>
    page.$$eval('body *:not(script)', (tags) =>
      tags.flatMap((tag) => {
        const { top, width, height } = tag.getBoundingClientRect();
        return [top, width, height];
      }),
    );

  it.each([DESKTOP, phone(390, 844)])('has each tag’s room at $width px', async (viewport) => {
    const markup = `<nav-map></nav-map><asteroid-field></asteroid-field><radar-compass></radar-compass>
      <collision-readout></collision-readout><nav-controls></nav-controls>
      <nav-sim width="400" height="400"><nav-map readonly></nav-map></nav-sim><p>The end.</p>`;
    const page = await openPage(markup, { script: '', viewport });
    const before = await boxesIn(page);
    await page.addScriptTag({ url: 'auto/loader.js', type: 'module' });
    await painted(page, 'nav-map');
    await tagsReady(page);
    await settled(page);
    const after = await boxesIn(page);
    expect(before.at(-3)).toBeGreaterThan(800);
    expect(Math.max(...after.map((value, i) => Math.abs(value - before[i])))).toBeLessThan(1.5);
  });
});

describe('a world behind posters', () => {
  it('fetches only the loader until it is near, and then takes over', async () => {
    const page = await openPage(FAR + MAP);
    await page.waitForNetworkIdle({ idleTime: 200 });
    expect(page.scripts()).toEqual(['/auto/loader.js']);
    await page.evaluate(() => scrollTo(0, 3800));
    await painted(page, 'nav-map');
    expect(await page.$eval('nav-map', showsPoster)).toBe(false);
  });

  it('waits while another world runs, and wakes for a script that asks', async () => {
    const page = await openPage(
      `<nav-sim>${MAP}</nav-sim>${FAR}<nav-sim id="far">${MAP}</nav-sim>`,
    );
    await painted(page, 'nav-map');
    expect(await page.$eval('#far nav-map', showsPoster)).toBe(true);
    await page.$eval('#far nav-map', (map) => navdeck.ready(map).then(() => {}));
    expect(await page.$eval('#far nav-map', ({ sim }) => sim.view.walls.length)).toBe(1);
  });

  it.each([
    ['a feed', '<nav-feed src="patrol.json"></nav-feed>'],
    ['an alarm', '<nav-zone circle="10,10 5" alarm="inside"></nav-zone>'],
    ['an instrument with no poster', '<radar-compass></radar-compass>'],
  ])('does not wait with %s', async (_, more) => {
    const page = await openPage(`${FAR}<nav-sim>${MAP}${more}</nav-sim>`);
    await page.waitForFunction(() => document.querySelector('nav-map').sim?.view.walls.length);
    await expect.poll(() => page.$eval('nav-map', showsPoster)).toBe(false);
  });

  it.each([
    ['the loader', (url) => !url.endsWith('loader.js')],
    ['the tags’ code', (url) => !url.endsWith('.js') || url.endsWith('loader.js')],
  ])('keeps its posters if %s does not come', async (_, gate) => {
    const page = await openPage(MAP, { gate });
    await page.waitForNetworkIdle({ idleTime: 200 });
    expect(page.scripts()).not.toEqual([]);
    expect(await page.$eval('nav-map', showsPoster)).toBe(true);
    expect(await page.$eval('img', ({ width }) => width)).toBe(480);
    page.errors.length = 0;
  });

  it('keeps its poster until its level has come', async () => {
    let resolve;
    const promise = new Promise((done) => (resolve = done));
    const gate = (url) => url !== '/plan.svg' || promise;
    const markup = `<nav-map>${POSTER}<nav-obstacle src="plan.svg"></nav-obstacle></nav-map>`;
    const page = await openPage(markup, { gate });
    await page.waitForFunction(() => document.querySelector('nav-map').sim);
    await settled(page);
    expect(await page.$eval('nav-map', showsPoster)).toBe(true);
    resolve(true);
    await painted(page, 'nav-map');
    expect(await page.$eval('nav-map', showsPoster)).toBe(false);
  });
});

it('toMarkup() leaves posters out', async () => {
  const page = await openPage(`<nav-sim>${MAP}</nav-sim>`);
  await tagsReady(page);
  const markup = await page.$eval('nav-sim', (tag) => tag.toMarkup());
  expect(markup).toContain('100,80');
  expect(markup).not.toMatch(/poster|img/);
});

it('toBlob() gives twice the pixels or as asked, also far from the screen', async () => {
  const page = await openPage(`${FAR}<nav-map></nav-map>`);
  await tagsReady(page);
  const pictures = await page.$eval('nav-map', async (map) => {
    const describe = async (options) => {
      const blob = await map.toBlob(options);
      const bitmap = await createImageBitmap(blob);
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      return [blob.type, bitmap.width, new Set(new Uint32Array(data.buffer)).size > 20];
    };
    return [await describe(), await describe({ type: 'image/jpeg', scale: 1 })];
  });
  expect(pictures).toEqual([
    ['image/png', 960, true],
    ['image/jpeg', 480, true],
  ]);
});

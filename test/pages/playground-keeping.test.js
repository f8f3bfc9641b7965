import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DESKTOP, leaveAndReturn, waitForText } from './demo-support.js';
import {
  choose,
  mistakesOf,
  noticesOf,
  paste,
  ready,
  reload,
  replaceAll,
  textOf,
  usePlayground,
  worldOf,
} from './playground-support.js';
import { painted } from './support.js';

const { open, demo } = usePlayground();

const KEY = 'navdeck playground';
const fixture = (name) => readFileSync(`test/fixtures/playground/${name}`, 'utf8');
const fragmentOf = (markup) => `#v1=${deflateSync(markup).toString('base64url')}`;
const savedIn = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWithStored(area, json) {
  const page = await open();
  await page.evaluate((area, key, json) => window[area].setItem(key, json), area, KEY, json);
  await reload(page);
  return page;
}

async function openEdited(...options) {
  const page = await open(...options);
  await paste(page, 'Island', 'Mine');
  return page;
}

async function allowClipboard(page, permissions = ['clipboard-read', 'clipboard-sanitized-write']) {
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
}

describe('saved work', () => {
  it('keeps text, world and mistakes together across reload and Back', async () => {
    const page = await open();
    const stateOf = () => Promise.all([textOf(page), worldOf(page), mistakesOf(page)]);
    await paste(page, 'radar-range="150"', 'radar-range="120"');
    await paste(page, 'radar-range="120"', 'radar-range="120');
    const edited = await stateOf();
    expect(edited[1].settings.radarRange).toBe(120);
    await reload(page);
    expect(await stateOf()).toEqual(edited);
    await leaveAndReturn(page, { cached: false });
    await ready(page);
    expect(await stateOf()).toEqual(edited);
  });

  it.each([
    ['localStorage', 'saved-v1.json'],
    ['sessionStorage', 'front-page.json'],
  ])('opens what %s has in the form of %s', async (area, file) => {
    const page = await openWithStored(area, fixture(file));
    const { text } = JSON.parse(fixture(file));
    expect(await textOf(page)).toBe(text);
    expect((await worldOf(page)).settings.radarRange).toBe(120);
    expect(JSON.parse(await savedIn(page))).toMatchObject({ version: 1, text });
  });

  it('does not let the front page’s work replace saved work', async () => {
    const page = await openEdited();
    await page.evaluate(
      (...item) => sessionStorage.setItem(...item),
      KEY,
      fixture('front-page.json'),
    );
    await reload(page);
    expect(await textOf(page)).toContain('Île');
    expect(await savedIn(page)).toContain('Mine');
  });

  it.each([
    ['{"version":2,"pages":[]}', 'newer version'],
    ['{"version":1,"te', 'damaged'],
  ])('leaves %s alone until told otherwise', async (json, problem) => {
    const page = await openWithStored('localStorage', json);
    await paste(page, 'Island', 'Mine');
    await reload(page);
    expect(await noticesOf(page)).toContain(problem);
    expect(await savedIn(page)).toBe(json);
    await choose(page, 'Save this instead');
    expect(await savedIn(page)).toContain('Mine');
  });

  it('works on when storage is forbidden', async () => {
    const page = await openEdited('', DESKTOP, (page) =>
      page.evaluateOnNewDocument(() => {
        const get = () => {
          throw new DOMException('Access is denied.', 'SecurityError');
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      }),
    );
    expect(await noticesOf(page)).toContain('full or forbidden');
    expect(await page.$('#result [label=Mine]')).not.toBeNull();
  });

  it('keeps a picture on screen that is too large to store, and folds it', async () => {
    const page = await openEdited();
    const mark = `<nav-mark rect="0,0 9,9" image="data:image/png;base64,${'A'.repeat(6e6)}"></nav-mark>`;
    await paste(page, '<nav-map', `${mark}<nav-map`);
    expect(await noticesOf(page)).toContain('full or forbidden');
    expect(await page.$eval('#result nav-mark', ({ image }) => image.length)).toBeGreaterThan(6e6);
    expect(await page.$eval('.folded', ({ textContent }) => textContent)).toBe('6,000 kB');
    expect(await savedIn(page)).toContain('Mine');
    await page.click('#undo');
    expect(await noticesOf(page)).toBe('');
  });

  it('does not let one tab write over another’s work', async () => {
    const first = await open();
    const second = await openEdited();
    await first.bringToFront();
    await paste(first, 'Island', 'Theirs');
    expect(await noticesOf(first)).toContain('Another tab');
    await reload(first);
    expect(await textOf(first)).toContain('Theirs');
    expect(await savedIn(second)).toContain('Mine');
    await choose(first, 'Drop this');
    await expect.poll(() => textOf(first)).toContain('Mine');
  });
});

describe('links', () => {
  it('opens one of version 1 beside saved work, and keeps it only when told', async () => {
    const page = await openEdited();
    await page.goto(page.url() + fixture('link-v1.txt').trim());
    await expect.poll(() => textOf(page)).toBe(fixture('world.html'));
    await paste(page, 'Île', 'Theirs');
    await reload(page);
    expect(await textOf(page)).toContain('Theirs');
    await choose(page, 'Back to my saved work');
    await expect.poll(() => textOf(page)).toContain('Mine');
    await page.goBack();
    await expect.poll(() => textOf(page)).toContain('Theirs');
    await choose(page, 'Save this instead');
    await reload(page);
    expect(await textOf(page)).toContain('Theirs');
    expect(await noticesOf(page)).toBe('');
  });

  it('makes one that gives the same text, and says what it leaves out', async () => {
    const page = await openEdited();
    const text = await textOf(page);
    await paste(page, '<nav-map trail>', '<nav-map trail class="big"><!-- Mine --><h2>Hi</h2>');
    await allowClipboard(page);
    await page.click('#share');
    await waitForText(page, '#notices', 'leaves out comments, the attribute class and <h2>');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(await textOf(await open(new URL(link).hash))).toBe(text);
  });

  it('keeps only navdeck’s tags and attributes', async () => {
    const page = await open(
      fragmentOf(`<script>window.ran = 1</script><!--><img src="x"> -->
        <div><nav-map id=a onclick="window.ran = 2" style="color: red" trail>Hi</nav-map></div>`),
    );
    expect(await textOf(page)).toBe('<nav-map id="a" trail></nav-map>\n');
    for (const name of ['<script>', '<div>', 'onclick', 'style', 'text'])
      expect(await noticesOf(page)).toContain(name);
  });

  it('fetches nothing before a yes, even when it is saved and reloaded', async () => {
    const markup = `<nav-sim><nav-obstacle src="floor-plan.svg"></nav-obstacle>
      <nav-mark rect="0,0 9,9" image="floor-plan.svg?picture"></nav-mark><nav-map></nav-map></nav-sim>`;
    const requests = [];
    const page = await open(fragmentOf(markup), DESKTOP, (page) =>
      page.on('request', (request) => request.url().includes('floor') && requests.push(request)),
    );
    await choose(page, 'Save this');
    await reload(page);
    await painted(page, '#result nav-map');
    expect(requests).toHaveLength(0);
    await choose(page, 'Allow');
    await expect.poll(() => requests.length).toBe(2);
    await page.waitForFunction(() => document.querySelector('nav-map').sim.view.walls.length);
  });

  it('says what is wrong with one, and shows the saved work', async () => {
    const page = await openEdited();
    const address = page.url();
    const wrongLinks = [
      [fixture('link-v1.txt').slice(0, -9), 'damaged'],
      ['#v2=abc', 'newer version'],
      ['#v1=%%%', 'damaged'],
      [fragmentOf(' '.repeat(30e6)), 'at most 1 MB'],
      [fragmentOf('<nav-map></nav-map>'.repeat(51)), 'at most 50'],
      [`#v1=${'A'.repeat(100_000)}`, '100,000 characters'],
    ];
    for (const [fragment, problem] of wrongLinks) {
      await page.goto(address + fragment);
      await waitForText(page, '#notices', problem);
      expect(await textOf(page)).toContain('Mine');
    }
  });

  it('makes none of a world that is too large', async () => {
    const page = await open();
    await paste(page, 'Island', `;base64,${randomBytes(90_000).toString('base64')}`);
    await page.click('#share');
    await waitForText(page, '#notices', 'No link was made');
    expect(await noticesOf(page)).toContain('100,000 characters');
  });

  /** Between them these have a level file, scripts, styles, slots and several examples. */
  const DEMOS = ['robot.html', 'article-asteroids.html'];

  it.each(DEMOS)('opens each example of %s with no mistake', async (file) => {
    const page = await demo(file);
    await page.waitForFunction(() => !document.querySelector('[data-show-markup] > a[hidden]'));
    const links = await page.$$eval('[data-show-markup] > a', (all) => all.map(({ href }) => href));
    expect(links).not.toEqual([]);
    for (const link of links) {
      const shown = await page.evaluateHandle(() => document.querySelector('#result > *'));
      await page.goto(link);
      if (shown.asElement()) await page.waitForFunction((tag) => !tag.isConnected, {}, shown);
      await painted(page, '#result :is(nav-map, asteroid-field, radar-compass)');
      expect(await mistakesOf(page)).toEqual([]);
      expect(await noticesOf(page)).not.toMatch(/asks for|broken/);
    }
  });
});

describe('copies and downloads', () => {
  const PILOTED = `<nav-sim>
    <nav-craft x="100" y="100" pilot="waypoints"><nav-waypoint x="200" y="100"></nav-waypoint></nav-craft>
    <nav-obstacle line="150,60 150,140"></nav-obstacle>
    <nav-map></nav-map>
  </nav-sim>`;

  /** Downloads into a folder that holds nothing else, and gives the file's address. */
  async function download(page) {
    const downloadPath = mkdtempSync(join(tmpdir(), 'navdeck-'));
    onTestFinished(() => rmSync(downloadPath, { recursive: true }));
    const devtools = await page.createCDPSession();
    await devtools.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await page.click('#download');
    const file = join(downloadPath, 'navdeck-world.html');
    await expect.poll(() => existsSync(file), { timeout: 20_000 }).toBe(true);
    return pathToFileURL(file);
  }

  it('copies a whole page, or offers it if the clipboard refuses', async () => {
    const page = await open();
    await allowClipboard(page);
    await page.click('#copy');
    await waitForText(page, '#notices', 'Copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^<!doctype html>[^]*<script src="navdeck.js">/);
    expect(copied).toContain(await textOf(page));
    await allowClipboard(page, []);
    await page.click('#copy');
    const field = await page.waitForSelector('#notices textarea:focus');
    expect(await field.evaluate(({ value }) => value)).toBe(copied);
  });

  it('downloads one file that gives the same world from disk', async () => {
    const page = await open();
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 450">
      <clipPath id="c"><circle r="90"/></clipPath><rect width="99" height="99" clip-path="url(%23c)"/></svg>`;
    await replaceAll(
      page,
      `<nav-sim><nav-obstacle label="Île" src='data:image/svg+xml,${drawing}'></nav-obstacle><nav-map></nav-map></nav-sim>`,
    );
    const hasWalls = () => document.querySelector('nav-map').sim.view.walls.length;
    await page.waitForFunction(hasWalls);
    const world = await worldOf(page);

    const fromDisk = await demo(await download(page));
    await fromDisk.waitForFunction(hasWalls);
    await painted(fromDisk, 'nav-map');
    expect(await worldOf(fromDisk, 'nav-sim')).toEqual(world);
    const mode = await fromDisk.evaluate(() => [document.compatMode, document.characterSet]);
    expect(mode).toEqual(['CSS1Compat', 'UTF-8']);
    expect(await fromDisk.$('nav-map[edit]')).toBeNull();
  });

  it('names the part for routes with the copy of a pilot, and holds it in the download', async () => {
    const page = await open();
    await replaceAll(page, PILOTED);
    await page.waitForSelector('#result [pilot]');
    await allowClipboard(page);
    await page.click('#copy');
    await waitForText(page, '#notices', 'Save it beside navdeck.js and navdeck-routes.js.');

    const fromDisk = await demo(await download(page));
    await fromDisk.waitForFunction(() => document.querySelector('nav-sim').sim.craft.x > 180);
  });
});

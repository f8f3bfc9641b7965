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
  clickWith,
  closeTab,
  drawWall,
  field,
  mistakesOf,
  noticesOf,
  onWorld,
  paste,
  ready,
  reload,
  replaceAll,
  textOf,
  tool,
  usePlayground,
  worldOf,
  worldsOf,
} from './playground-support.js';
import { sizeOfPng } from './poster-support.js';
import { painted } from './support.js';

const { open, demo } = usePlayground();

const KEY = 'navdeck playground';
const fixture = (name) => readFileSync(`test/fixtures/playground/${name}`, 'utf8');
const LINK = fixture('link-v1.txt').trim();
const fragmentOf = (markup) => `#v1=${deflateSync(markup).toString('base64url')}`;
const savedIn = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWithStored(area, json, key = KEY, fragment = '') {
  const page = await open(fragment);
  await page.evaluate((area, key, json) => window[area].setItem(key, json), area, key, json);
  await reload(page);
  return page;
}

async function openEdited(...options) {
  const page = await open(...options);
  await paste(page, 'Island', 'Mine');
  return page;
}

async function reopen(page) {
  await closeTab(page);
  return open();
}

async function expectBack(page, row, markup) {
  await onWorld(page, row, 'Open');
  await expect.poll(() => textOf(page)).toContain(markup);
}

/** Leaves no room in `localStorage`, as other pages of a site may. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, 'x'.repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });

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
    ['localStorage', 'saved-v1.json', KEY, ''],
    ['localStorage', 'saved-v2.json', `${KEY} 1-2`, ''],
    ['sessionStorage', 'front-page.json', KEY, ''],
    ['sessionStorage', 'saved-v1.json', `${KEY} draft`, ''],
    ['sessionStorage', 'saved-v1.json', `${KEY} draft${LINK}`, LINK],
  ])(
    'opens what %s has in the form of %s, also in the next tab (%#)',
    async (area, file, ...place) => {
      const page = await openWithStored(area, fixture(file), ...place);
      const { text } = JSON.parse(fixture(file));
      expect(await textOf(page)).toBe(text);
      expect((await worldOf(page)).settings.radarRange).toBe(120);
      expect(await textOf(await reopen(page))).toBe(text);
    },
  );

  it('writes the form of saved-v2.json', async () => {
    const page = await openWithStored('localStorage', fixture('saved-v1.json'));
    await paste(page, 'Île', 'Isle');
    await paste(page, 'Isle', 'Île');
    const expected = { ...JSON.parse(fixture('saved-v2.json')), savedAt: expect.any(Number) };
    expect(JSON.parse(await savedIn(page))).toEqual(expected);
  });

  it('does not let the front page’s work replace saved work', async () => {
    const page = await openEdited();
    await page.evaluate(
      (...item) => sessionStorage.setItem(...item),
      KEY,
      fixture('front-page.json'),
    );
    await reload(page);
    expect(await textOf(page)).toContain('Mine');
    await expectBack(page, 'Île', 'Île');
  });

  it.each([
    ['{"version":3,"pages":[]}', 'newer version'],
    ['{"version":1,"te', 'damaged'],
  ])('leaves %s alone until it is deleted, and saves beside it', async (json, problem) => {
    const page = await openWithStored('localStorage', json);
    await paste(page, 'Island', 'Mine');
    await reload(page);
    expect(await noticesOf(page)).toContain(problem);
    expect(await textOf(page)).toContain('Mine');
    expect(await savedIn(page)).toBe(json);
    await onWorld(page, problem, 'Delete');
    expect([page.questions, await savedIn(page)]).toEqual([['confirm'], null]);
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
    await page.select('#start', 'Asteroids');
    await expectBack(page, 'Mine', 'Mine');
    await reload(page);
    expect(page.questions).toEqual(['beforeunload']);
  });

  it('keeps a picture on screen that is too large to store, and folds it', async () => {
    const page = await openEdited();
    const mark = `<nav-mark rect="0,0 9,9" image="data:image/png;base64,${'A'.repeat(6e6)}"></nav-mark>`;
    await paste(page, '</nav-map>', `${mark}</nav-map>`);
    expect(await noticesOf(page)).toContain('full or forbidden');
    expect(await page.$eval('#result nav-mark', ({ image }) => image.length)).toBeGreaterThan(6e6);
    expect(await page.$eval('.folded', ({ textContent }) => textContent)).toBe('6,000 kB');
    expect(await worldsOf(page)).toEqual([
      expect.stringContaining('Not saved'),
      expect.stringContaining('Mine'),
    ]);
    await page.click('#undo');
    expect(await noticesOf(page)).toBe('');
    expect(await worldsOf(page)).toHaveLength(1);
  });

  it('throws nothing out when storage is full, and saves once there is room', async () => {
    const page = await openEdited();
    await fillStorage(page);
    await page.select('#start', 'A key and a door');
    await paste(page, 'Lava', 'Fire');
    expect(await noticesOf(page)).toContain('full or forbidden');
    await reload(page);
    expect(page.questions).toEqual(['beforeunload']);
    expect(await textOf(page)).toContain('Fire');
    expect(await worldsOf(page)).toHaveLength(2);
    await page.evaluate(() => localStorage.removeItem(2 ** 22));
    await onWorld(page, 'Mine', 'Delete');
    expect(await noticesOf(page)).toBe('');
    expect(await textOf(await reopen(page))).toContain('Fire');
  });

  it.each(['before', 'after'])(
    'keeps the work of two tabs, one opened %s the other’s edit',
    async (when) => {
      const first = await open();
      if (when === 'after') await paste(first, 'Island', 'First');
      const second = await open();
      await paste(second, when === 'after' ? 'First' : 'Island', 'Second');
      await first.bringToFront();
      if (when === 'before') await paste(first, 'Island', 'First');
      await expect.poll(() => worldsOf(first)).toHaveLength(2);
      await reload(first);
      await reload(second);
      expect(await textOf(first)).toContain('First');
      expect(await textOf(second)).toContain('Second');
      await closeTab(first);
      const rows = await worldsOf(await reopen(second));
      expect(rows.map((row) => /First|Second/.exec(row)[0]).sort()).toEqual(['First', 'Second']);
    },
  );

  it('keeps both when two tabs change the same saved world', async () => {
    const first = await reopen(await openEdited());
    const second = await open();
    await paste(second, 'Mine', 'Second');
    await first.bringToFront();
    await paste(first, 'Mine', 'First');
    await expectBack(first, 'Second', 'Second');
    await expectBack(first, 'First', 'First');
  });
});

describe('earlier worlds', () => {
  const WALL = 'polyline="100,300 100,400 200,400"';
  const CORNERS = [
    [100, 300],
    [100, 400],
    [200, 400],
  ];

  it('keeps a drawing through every starting point, a reload and a closed tab', async () => {
    const page = await open();
    await drawWall(page, ...CORNERS);
    const drawn = await textOf(page);
    expect(drawn).toContain(WALL);
    const names = await page.$$eval('#start :enabled', (all) => all.map(({ value }) => value));
    for (const name of names) await page.select('#start', name);
    await reload(page);
    expect(await textOf(page)).toContain('asteroid-field');
    expect(await worldsOf(page)).toHaveLength(1);
    await paste(page, '200,225', '210,225');
    await expectBack(await reopen(page), 'Island', drawn);
  });

  it('lists a world once, however much it is edited, undone and redone', async () => {
    const page = await openEdited();
    await drawWall(page, ...CORNERS);
    await page.select('#start', 'An empty world');
    for (const button of ['#undo', '#undo', '#redo']) await page.click(button);
    await paste(page, 'Mine', 'Ours');
    expect(await worldsOf(page)).toEqual([expect.stringContaining('Ours')]);
  });

  const cutLines = async (page) => {
    for (let line = 0; line < 7; line++) {
      const lines = (await textOf(page)).split('\n');
      await paste(page, `${lines[1]}\n`, '');
    }
  };

  it.each([
    [
      'pasted over',
      (page) => replaceAll(page, `<nav-map label="${'long '.repeat(200)}"></nav-map>`),
    ],
    ['cleared', async (page) => replaceAll(page, '')],
    ['cut away line by line', cutLines],
  ])('keeps a world that is %s', async (_, destroy) => {
    const page = await openEdited();
    const text = await textOf(page);
    await destroy(page);
    await reload(page);
    expect(await textOf(page)).not.toContain('Mine');
    await expectBack(page, 'Mine', text);
  });

  const halfDraw = (page) => clickWith(page, 'wall', ...CORNERS);
  const halfType = async (page) => {
    await clickWith(page, 'select', [150, 90]);
    await page.locator(field('label')).click();
    await page.keyboard.type('Reef');
  };

  describe.each([
    ['a half-drawn wall', halfDraw, WALL],
    ['a half-typed label', halfType, 'label="Reef"'],
  ])('%s', (_, begin, markup) => {
    async function openUnfinished() {
      const page = await open();
      await begin(page);
      expect(await textOf(page)).not.toContain(markup);
      return page;
    }

    it('outlasts a reload', async () => {
      const page = await openUnfinished();
      await reload(page);
      expect((await textOf(page)).split(markup)).toHaveLength(2);
      expect(await worldsOf(page)).toHaveLength(1);
    });

    it('outlasts its tab', async () => {
      expect(await textOf(await reopen(await openUnfinished()))).toContain(markup);
    });

    it('is saved when its tab is hidden', async () => {
      await openUnfinished();
      const other = await open();
      await reload(other);
      expect(await textOf(other)).toContain(markup);
    });

    it.each([
      ['a starting point', (page) => page.select('#start', 'Asteroids')],
      ['a link', (page) => page.goto(page.url() + LINK)],
    ])('outlasts %s', async (_, leave) => {
      const page = await openUnfinished();
      await leave(page);
      await expect.poll(() => textOf(page)).toMatch(/asteroid-field|Île/);
      await expectBack(page, 'Island', markup);
    });
  });
});

describe('links', () => {
  it('opens one of version 1 beside saved work, and keeps its changes too', async () => {
    const page = await openEdited();
    await page.goto(page.url() + LINK);
    await expect.poll(() => textOf(page)).toBe(fixture('world.html'));
    expect(await worldsOf(page)).toHaveLength(1);
    await paste(page, 'Île', 'Theirs');
    await reload(page);
    expect(await textOf(page)).toContain('Theirs');
    await page.goBack();
    await expect.poll(() => textOf(page)).toContain('Mine');
    const next = await reopen(page);
    expect(await textOf(next)).toContain('Theirs');
    await expectBack(next, 'Mine', 'Mine');
    await next.goto(next.url() + LINK);
    await expect.poll(() => textOf(next)).toBe(fixture('world.html'));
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
    await choose(page, 'Save it');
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
  async function download(page, buttons = ['#download'], name = 'navdeck-world.html') {
    const downloadPath = mkdtempSync(join(tmpdir(), 'navdeck-'));
    onTestFinished(() => rmSync(downloadPath, { recursive: true }));
    const devtools = await page.createCDPSession();
    await devtools.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    for (const button of buttons) await page.locator(button).click();
    const file = join(downloadPath, name);
    await expect.poll(() => existsSync(file), { timeout: 20_000 }).toBe(true);
    return pathToFileURL(file);
  }

  it.each([
    ['the playground', ['#picture']],
    ['the editor', [tool('save')]],
  ])('%s saves the map as a picture, at twice the pixels', async (_, buttons) => {
    const page = await open();
    const { width } = await (
      await page.waitForSelector('#result nav-map >>> canvas')
    ).boundingBox();
    const [pixels] = sizeOfPng(readFileSync(await download(page, buttons, 'navdeck-map.png')));
    expect(Math.abs(pixels - 2 * width)).toBeLessThan(2);
  });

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

  it.each(['#copy', '#share', '#download'])('%s says what will be missing', async (button) => {
    const page = await open();
    await allowClipboard(page);
    const noticeAfterPress = async () => {
      await (button === '#download' ? download(page) : page.click(button));
      await page.waitForSelector('#notices [data-topic=export]');
      const notice = await noticesOf(page);
      await choose(page, 'Close');
      return notice;
    };
    expect(await noticeAfterPress()).not.toContain('missing');
    await paste(page, 'circle="300,310 60"', 'line="600,175 600,27o"');
    expect(await noticeAfterPress()).toMatch(/will be missing.*Line 3: .*27o/);
    await page.click('#undo');
    await clickWith(page, 'wall', [100, 300], [100, 400]);
    expect(await noticeAfterPress()).toContain('The half-drawn wall will be missing.');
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

  it('needs only navdeck.js for the copy of a pilot, and nothing for its download', async () => {
    const page = await open();
    await replaceAll(page, PILOTED);
    await page.waitForSelector('#result [pilot]');
    await allowClipboard(page);
    await page.click('#copy');
    await waitForText(page, '#notices', 'Save it beside navdeck.js.');

    const fromDisk = await demo(await download(page));
    await fromDisk.waitForFunction(() => document.querySelector('nav-sim').sim.craft.x > 180);
  });
});

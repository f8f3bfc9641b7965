// The demos use the loader. Each must behave the same with the one script in its place.
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import {
  ANY_TAG,
  DEMOS,
  describeExample,
  DESKTOP,
  hasFiles,
  loadDice,
  REFUSED_LOADER,
  reportNavErrors,
  useDemos,
  waitForText,
} from './demo-support.js';
import { painted } from './support.js';

const LOADER = '../dist/auto/loader.js';
const ONE_SCRIPT = '../dist/navdeck.js';
const STEPS = 120;
/** Their craft are moved by a feed, at its own pace. */
const LIVE = ['cockpit.html', 'robot.html'];

/** Runs in the page, before its own scripts. With no frames and no clock, only `step` moves a world. */
function stopFrames() {
  window.requestAnimationFrame = () => 1;
  performance.now = () => 0;
}

/** Runs in the page. Steers each world for some steps, and gives all that it then holds. */
const runWorlds = (tags, steps) =>
  [...new Set(tags.flatMap(({ sim }) => sim ?? []))].map((sim) => {
    sim.setControls({ thrust: 1, turn: 0.2, fire: true });
    for (let step = 0; step < steps; step++) sim.step();
    return sim.snapshot();
  });

/** Empties the loader, and has the script after it write in the one script, as it does from disk. */
async function swapInOneScript(page) {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const give = (body) => request.respond({ contentType: 'text/javascript', body });
    if (request.url().endsWith('/auto/loader.js')) give('');
    else if (request.url().endsWith('/from-disk.js'))
      give(`document.write('<script src="${ONE_SCRIPT}"></script>')`);
    else request.continue();
  });
}

describe('by the loader and by the one script', () => {
  const demo = useDemos();

  async function visit(name, prepare) {
    const page = await demo(name, DESKTOP, async (page) => {
      for (const setUp of [reportNavErrors, loadDice, ...(LIVE.includes(name) ? [] : [stopFrames])])
        await page.evaluateOnNewDocument(setUp);
      await prepare?.(page);
    });
    await page.waitForFunction(
      (tag) => document.querySelector(tag),
      { polling: 'mutation' },
      ANY_TAG,
    );
    await page.waitForFunction(hasFiles, { polling: 20 });
    return {
      scripts: await page.$$eval('script[src^="../dist/"]', (all) =>
        all.map((tag) => tag.getAttribute('src')),
      ),
      tags: await page.$$eval(`:is(${ANY_TAG}):defined`, (all) => all.map((tag) => tag.localName)),
      run: await (LIVE.includes(name)
        ? page.evaluate(describeExample)
        : page.$$eval(ANY_TAG, runWorlds, STEPS)),
    };
  }

  it.each(DEMOS)('%s has the same tags and the same run', async (name) => {
    const byLoader = await visit(name);
    expect(byLoader.scripts).toEqual([LOADER]);
    expect(byLoader.run.worlds ?? byLoader.run).toContainEqual(
      expect.objectContaining({ settings: expect.any(Object) }),
    );
    expect(await visit(name, swapInOneScript)).toEqual({
      ...byLoader,
      scripts: [LOADER, ONE_SCRIPT],
    });
  });
});

describe('from disk', () => {
  const demo = useDemos([...REFUSED_LOADER, 'Access to fetch']);
  const open = (name) => demo(pathToFileURL(`demo/${name}`));

  it('a demo and its script run, and it says why it has no markup to copy', async () => {
    const page = await open('navigation.html');
    await painted(page, 'nav-map');
    await waitForText(page, '#task', 'Reach the berth');
    await waitForText(page, '[data-show-markup]', 'opened from disk');
    expect(await page.$eval('[data-show-markup] button', ({ disabled }) => disabled)).toBe(true);
  });

  it('the playground runs', async () => {
    await painted(await open('playground.html'), '#result nav-map');
  });

  it('the file page opens a file', async () => {
    const page = await open('drop.html');
    await waitForText(page, '#refusal', 'Your own files open without it');
    await (await page.$('#files')).uploadFile('demo/floor-plan.svg');
    await waitForText(page, '#report', 'floor-plan.svg');
    await page.waitForFunction(hasFiles);
  });
});

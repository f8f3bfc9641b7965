import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { isPainted } from '../../scripts/browsers/is-painted.js';
import { useChromium } from './support/page.js';
import { run } from './support/run.js';
import { defaultOf, sampleOf, TAGS } from './support/tags.js';

const { consumer } = inject('folders');
const open = useChromium();
const vite = (options) =>
  run(`node node_modules/vite/bin/vite.js build ${options}`, consumer, { NODE_ENV: 'development' });

let server;
beforeAll(async () => {
  await vite('--config apps.config.js');
  server = await preview({
    root: consumer,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
  });
});
afterAll(() => server?.close());

const openApp = (name) => open(`${server.resolvedUrls.local[0]}${name}.html`);

const asText = (value) =>
  value === true ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);

/** An object for each tag, with the entry that `entryOf` makes of each attribute and its sample. */
const byTag = (entryOf) =>
  Object.fromEntries(
    TAGS.map(({ tagName, attributes }) => [
      tagName,
      Object.fromEntries(
        attributes.map((attribute) => entryOf(attribute, sampleOf(attribute, tagName))),
      ),
    ]),
  );

const SAMPLES = byTag((attribute, sample) => [attribute.fieldName, sample]);
const DEFAULTS = byTag((attribute) => [attribute.fieldName, defaultOf(attribute)]);
const NO_PROPS = Object.fromEntries(TAGS.map(({ tagName }) => [tagName, {}]));

const showTags = (page, props) => page.evaluate((given) => window.app.showTags(given), props);

const readSettings = (page) =>
  page.evaluate((samples) => {
    const read = (tag, name) => [name, document.querySelector(tag)[name]];
    return Object.fromEntries(
      Object.entries(samples).map(([tag, settings]) => [
        tag,
        Object.fromEntries(Object.keys(settings).map((name) => read(tag, name))),
      ]),
    );
  }, SAMPLES);

const outputOf = (page) => page.$eval('output', ({ textContent }) => textContent);

async function clickEast(page) {
  await expect.poll(() => page.$eval('radar-compass', isPainted)).toBe(true);
  const { x, y, width, height } = await (await page.$('radar-compass >>> canvas')).boundingBox();
  await page.mouse.click(x + width * 0.85, y + height / 2);
}

async function steerIntoWall(page) {
  await clickEast(page);
  await expect.poll(() => outputOf(page)).toBe('Heading 90, hits 0');
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => outputOf(page)).toBe('Heading 90, hits 1');
  await page.keyboard.up('ArrowUp');
}

describe.each(['react', 'vue'])('%s', (framework) => {
  test('the manual’s example steers and hears events, also when mounted again', async () => {
    const page = await openApp(framework);
    for (let round = 0; round < 2; round++) {
      await page.evaluate(() => window.app.showBridge());
      await steerIntoWall(page);
      const sim = await page.evaluateHandle(() => document.querySelector('nav-sim').sim);
      expect(await sim.evaluate(({ settings }) => settings.maxSpeed)).toBe(200);

      await page.evaluate(() => window.app.unmount());
      expect(await page.$('nav-sim')).toBeNull();
      expect(await sim.evaluate((left) => left.nearest(0, 0))).toBeNull();
    }
  });

  test.each([
    ['attribute names and text', 'name', asText],
    ['attribute names and typed values', 'name', (value) => value],
    ['property names and text', 'fieldName', asText],
    ['property names and typed values', 'fieldName', (value) => value],
  ])('every setting takes %s, at mounting and later', async (_, key, write) => {
    const props = byTag((attribute, sample) => [attribute[key], write(sample)]);
    const page = await openApp(framework);
    for (const renderings of [[props], [NO_PROPS, props]]) {
      for (const rendering of renderings) await showTags(page, rendering);
      expect(await readSettings(page)).toEqual(SAMPLES);
      await expect.poll(() => page.evaluate(() => window.app.loaded)).toBe('level.svg');
      await page.evaluate(() => window.app.unmount());
    }
  });

  test('a setting that is taken away has the manifest’s default', async () => {
    // In Vue, "^" is what the manual's .attr modifier compiles to.
    const prefix = framework === 'vue' ? '^' : '';
    const props = byTag((attribute, sample) => [prefix + attribute.name, asText(sample)]);
    const page = await openApp(framework);
    await showTags(page, props);
    expect(await readSettings(page)).toEqual(SAMPLES);
    await showTags(page, NO_PROPS);
    expect(await readSettings(page)).toEqual(DEFAULTS);
  });
});

test('React renders the manual’s example on a server, and hydrates it', async () => {
  await vite('--ssr react-server.jsx --outDir server');
  const markup = await run('node server/react-server.js', consumer);
  expect(markup).toContain('<nav-sim max-speed="200"><radar-compass flash="">');

  const page = await openApp('react');
  await page.evaluate((html) => window.app.hydrateCompass(html), markup);
  await clickEast(page);
  await expect.poll(() => outputOf(page)).toBe('Heading 90');
});

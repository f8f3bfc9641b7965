import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { painted, useBrowser } from './support.js';

const open = useBrowser();
const TAGS = ['radar-compass', 'nav-map', 'asteroid-field', 'collision-readout'];

it.each([
  ['', 270],
  ['display:block', 270],
  ['height:400px', 400],
])(
  'in a page with no doctype, each instrument with the style "%s" is %d tall',
  async (style, height) => {
    const page = await open('about:blank');
    await page.setContent(TAGS.map((tag) => `<${tag} style="${style}"></${tag}>`).join(''));
    await page.addScriptTag({ path: 'dist/navdeck.js' });
    await painted(page, 'radar-compass');
    const heightOf = (tag) => page.$eval(`${tag} >>> [part=frame]`, (frame) => frame.offsetHeight);
    expect(await page.evaluate(() => document.compatMode)).toBe('BackCompat');
    expect(await Promise.all(TAGS.map(heightOf))).toEqual(TAGS.map(() => height));
  },
);

it.each([
  '<radar-compass /><nav-map /><p>Rest</p>',
  '<nav-sim><nav-map /><nav-obstacle point="9,9" /><radar-compass /><p>Rest</p></nav-sim>',
])('%s shows the rest, and says how to close a tag', async (markup) => {
  const script = readFileSync('dist/navdeck.js', 'utf8');
  const page = await open('about:blank');
  await page.setContent(`<script>${script}</script>${markup}`);
  await painted(page, 'nav-map');
  await painted(page, 'radar-compass');
  expect(await page.$eval('p', (p) => p.offsetHeight)).toBeGreaterThan(0);
  expect(page.errors.splice(0).join()).toContain('Write <nav-map></nav-map>');
});

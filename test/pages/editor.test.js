import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { useBrowser } from './support.js';

const open = useBrowser();
let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'navdeck-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const EMPTY = '<nav-sim handling="walk" acceleration="2000"><nav-map edit></nav-map></nav-sim>';
const MAZE = `\
<nav-sim handling="walk" acceleration="2000">
  <nav-map>
    <nav-obstacle polyline="500,0 500,175 450,175"></nav-obstacle>
    <nav-obstacle line="500,175 500,275" label="Door" id="door"></nav-obstacle>
    <nav-obstacle line="500,275 500,450"></nav-obstacle>
    <nav-zone circle="300,225 25" once opens="door"></nav-zone>
    <nav-zone rect="600,175 50,100" finish></nav-zone>
    <nav-craft x="400" y="225"></nav-craft>
  </nav-map>
</nav-sim>`;

async function openFromDisk(markup) {
  copyFileSync('dist/navdeck.js', join(folder, 'navdeck.js'));
  const path = join(folder, 'page.html');
  writeFileSync(path, `<!doctype html><script src="navdeck.js"></script>${markup}`);
  return open(pathToFileURL(path));
}

async function openEmptyWorld() {
  const page = await openFromDisk(EMPTY);
  await page.waitForSelector('nav-map >>> .toolbar', { visible: true });
  return page;
}

/** Finds the door shut, fetches the key and goes through to the finish. */
async function play(page) {
  const walk = async (key, hasArrived) => {
    await page.keyboard.down(key);
    await page.waitForFunction(hasArrived, {}, await page.$('nav-map'));
    await page.keyboard.up(key);
  };
  await walk('ArrowRight', ({ sim }) => sim.craft.colliding && sim.craft.x === 495);
  await walk('ArrowLeft', ({ sim }) => sim.view.zones.length === 1);
  await walk('ArrowRight', (map) => map.matches(':state(won)'));
}

async function playHereAndInABlankPage(page) {
  await play(page);
  const markup = await page.$eval('nav-map', (map) => map.toMarkup());
  expect(markup).toBe(MAZE);
  const blank = await openFromDisk(markup);
  await (await blank.waitForSelector('nav-map >>> [part~=start]', { visible: true })).click();
  await play(blank);
}

it('a maze is drawn by mouse, played, and played again in a blank page', async () => {
  const page = await openEmptyWorld();
  const { mouse } = page;
  // A little beside each point, as a hand is.
  const at = (x, y) =>
    page.$eval('nav-map', (map, x, y) => Object.values(map.toClient(x + 4, y)), x, y);
  const click = async (x, y) => mouse.click(...(await at(x, y)));
  const drag = async (from, to) => {
    await mouse.move(...(await at(...from)));
    await mouse.down();
    await mouse.move(...(await at(...to)), { steps: 3 });
    await mouse.up();
  };
  const control = (selector) => `nav-map >>> ${selector}`;
  const button = (name) => page.click(control(`[part~=edit-${name}]`));

  await button('wall');
  for (const point of [
    [500, 4],
    [500, 175],
    [450, 175],
    [450, 175],
  ])
    await click(...point);
  await drag([500, 175], [500, 275]);
  await page.click(control('[name=label]'));
  await page.keyboard.type('Door');
  await drag([500, 275], [500, 447]);
  await page.select(control('[name=draw-as]'), 'nav-zone');
  await button('circle');
  await drag([300, 225], [325, 225]);
  await page.click(control('[name=once]'));
  await page.select(control('[name=opens]'), '0');
  await button('rect');
  await drag([600, 175], [650, 275]);
  await page.click(control('[name=finish]'));
  await button('craft');
  await click(400, 225);
  await button('try');
  await playHereAndInABlankPage(page);
});

it('the same maze is drawn by keyboard alone', async () => {
  const page = await openEmptyWorld();
  const NAMES = {
    '←': 'ArrowLeft',
    '→': 'ArrowRight',
    '↑': 'ArrowUp',
    '↓': 'ArrowDown',
    '⏎': 'Enter',
  };
  /** `→4` is that key four times. */
  const keys = async (text) => {
    for (const [, key, times] of text.matchAll(/([^\s\d]+)(\d*)/g))
      for (let i = 0; i < (times || 1); i++) await page.keyboard.press(NAMES[key] ?? key);
  };
  const news = () => page.$eval('nav-map >>> .news', ({ textContent }) => textContent.trim());

  await keys('Tab w →4 ↑9 ⏎ ↓7 ⏎ ←2 ⏎ ⏎');
  expect(await news()).toBe('Added: Wall (Obstacle) at 500, 0.');
  await keys('→2 ⏎ ↓4 ⏎ ⏎ e D o o r ⏎ Escape ⏎ ↓7 ⏎ ⏎');
  await keys('k o ↑9 ←8 ⏎ →1 ⏎ e Tab7 Space');
  await page.keyboard.down('Shift');
  await keys('Tab3');
  await page.keyboard.up('Shift');
  await keys('↓ Escape r →11 ↑2 ⏎ →2 ↓4 ⏎ e Tab8 Space Escape a ←10 ↑2 ⏎ t');
  await playHereAndInABlankPage(page);
});

import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { checkPaint } from '../stories/check-paint.js';
import { phone, stopTime, useDemos, waitForText } from './demo-support.js';

const demo = useDemos();

const PANEL = '[data-show-markup]';
/** The playground has no panel of markup. */
const DEMOS = readdirSync('demo').filter(
  (name) => name.endsWith('.html') && name !== 'playground.html',
);

const folder = mkdtempSync(join(tmpdir(), 'navdeck-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs in the page, before its own scripts. */
function reportNavErrors() {
  addEventListener('nav-error', ({ detail }) => console.error(detail.message), true);
}

/** Runs in the page, before its own scripts. A random seed is then the same in a page and its copy. */
function loadDice() {
  Math.random = () => 0.25;
}

/** Runs in the page. Names the example's instruments and describes their worlds. */
function describeExample(name) {
  const isPiece = `[data-markup=""], [data-markup~="${name}"]`;
  const tags = 'nav-map, asteroid-field, radar-compass, collision-readout';
  const instruments = [...document.querySelectorAll(tags)].filter(
    (tag) => name === undefined || tag.closest(isPiece),
  );
  const worlds = [...new Set(instruments.map(({ sim }) => sim))].map((sim) => {
    const isLive = sim.handling === 'external';
    // The asteroids need some time to come in.
    if (sim.view.hasAsteroidField) for (let step = 0; step < 120; step++) sim.step();
    const { x, y, heading } = sim.craft;
    return {
      settings: sim.settings,
      pose: isLive ? 'live' : { x, y, heading },
      walls: sim.view.walls.map(({ label, lines, radius }) => `${label} ${lines} ${radius}`),
      waypoints: sim.waypoints.map(({ label, x, y }) => ({ label, x, y })),
      asteroids: sim.view.asteroids.map(({ x, y, radius }) => ({ x, y, radius })),
    };
  });
  return { instruments: instruments.map(({ localName }) => localName), worlds };
}

/** Runs in the page. Every level has loaded, and every live craft has been heard from. */
function isReady() {
  const hasLevel = ({ sim }) => sim.view.walls.length && sim.view.craft.located;
  const hasRoute = ({ sim }) => sim.waypoints.length;
  const report = document.getElementById('report');
  return (
    [...document.querySelectorAll('nav-obstacle[src]')].every(hasLevel) &&
    [...document.querySelectorAll('nav-waypoint[src]')].every(hasRoute) &&
    report?.value !== ''
  );
}

async function openReady(name, viewport) {
  const page = await demo(name, viewport, async (page) => {
    await page.evaluateOnNewDocument(reportNavErrors);
    await page.evaluateOnNewDocument(stopTime);
    await page.evaluateOnNewDocument(loadDice);
  });
  await page.waitForFunction(isReady);
  await page.waitForFunction((panel) => !document.querySelector(`${panel} :disabled`), {}, PANEL);
  return page;
}

async function allowClipboard(page, isAllowed) {
  const permissions = isAllowed ? ['clipboard-read', 'clipboard-sanitized-write'] : [];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
}

async function copyFrom(page, name = '') {
  const panel = `[data-show-markup="${name}"]`;
  await allowClipboard(page, true);
  await page.bringToFront();
  await page.click(`${panel} button`);
  await waitForText(page, `${panel} output`, 'Copied');
  const advice = await page.$eval(`${panel} output`, ({ value }) => value);
  return {
    text: await page.evaluate(() => navigator.clipboard.readText()),
    scripts: advice.match(/navdeck[\w-]*\.js/g),
  };
}

/** Saves a copy beside the scripts that its panel named, and no others, and opens it. */
function paste({ text, scripts }) {
  const own = mkdtempSync(join(folder, 'copy-'));
  for (const script of scripts) copyFileSync(join('dist', script), join(own, script));
  writeFileSync(join(own, 'pasted.html'), text);
  return openReady(pathToFileURL(join(own, 'pasted.html')));
}

it.each(DEMOS)('each copy from %s gives the same world from disk', async (file) => {
  const page = await openReady(file);
  const names = await page.$$eval(PANEL, (all) => all.map(({ dataset }) => dataset.showMarkup));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const copy = await copyFrom(page, name);
    const original = await page.evaluate(describeExample, name);
    expect(copy.text).not.toMatch(/data-markup|data-show-markup/);
    expect(await page.$eval(`[data-show-markup="${name}"] > a`, ({ href }) => href)).toContain(
      '/playground.html#v1=',
    );
    const pasted = await paste(copy);
    await checkPaint(pasted);
    expect(await pasted.evaluate(describeExample), name).toEqual(original);
    const mode = await pasted.evaluate(() => [document.compatMode, document.characterSet]);
    expect(mode).toEqual(['CSS1Compat', 'UTF-8']);
  }
});

it('gives each figure of the lesson its own markup, and the script only to the one that needs it', async () => {
  const page = await openReady('lesson.html');
  const counts = await page.$$eval('.idea', (ideas) =>
    ideas.map((idea) => idea.querySelectorAll('[data-show-markup]').length),
  );
  expect(new Set(counts)).toEqual(new Set([1]));
  expect((await copyFrom(page, 'point')).text).not.toContain('<script>');
  expect((await copyFrom(page, 'steps')).text).not.toContain('<script>');
  const pasted = await paste(await copyFrom(page, 'tunnel'));
  await pasted.click('[value=sweep]');
  await waitForText(pasted, '#outcome', '82 units and stopped');
});

it('names the part for routes only with an example that needs it', async () => {
  const page = await openReady('lesson.html');
  expect((await copyFrom(page, 'point')).scripts).toEqual(['navdeck.js']);
  const copy = await copyFrom(page, 'route');
  expect(copy.scripts).toEqual(['navdeck.js', 'navdeck-routes.js']);
  const pasted = await paste(copy);
  await pasted.waitForSelector('nav-map >>> ::-p-text(a string pulled tight)', { visible: true });
});

it('copies the tags as they are written, whatever has become of them', async () => {
  const page = await openReady('navigation.html');
  await page.focus('nav-map >>> canvas');
  await page.keyboard.press('p');
  await page.waitForSelector('nav-sim[paused]');
  const [written] = /^ *<nav-sim[^]*<\/nav-sim>/m.exec(
    readFileSync('demo/navigation.html', 'utf8'),
  );
  expect((await copyFrom(page)).text).toContain(written.replace(/^ {8}| data-markup/gm, ''));
});

it('unfolds and copies by keyboard on the smallest phone', async () => {
  const page = await openReady('dive.html', phone(320, 568));
  await allowClipboard(page, true);
  await page.focus(`${PANEL} summary`);
  for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await waitForText(page, `${PANEL} output`, 'Copied');
  expect(await page.$eval(`${PANEL} pre`, (pre) => pre.checkVisibility())).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

it('says so when the clipboard refuses, and selects the markup', async () => {
  const page = await openReady('asteroids.html');
  await allowClipboard(page, false);
  await page.click(`${PANEL} button`);
  await waitForText(page, `${PANEL} output`, 'refused');
  const selected = await page.evaluate(() => String(getSelection()));
  expect(selected).toMatch(/^<!doctype html>[^]*<\/asteroid-field>\s*$/);
});

it('says why a demo that is opened from disk has no markup to copy', async () => {
  const page = await demo(pathToFileURL('demo/asteroids.html'));
  await waitForText(page, PANEL, 'opened from disk');
  expect(await page.$eval(`${PANEL} button`, ({ disabled }) => disabled)).toBe(true);
});

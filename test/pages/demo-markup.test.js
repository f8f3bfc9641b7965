import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { checkPaint } from '../stories/check-paint.js';
import {
  DEMOS,
  describeExample,
  hasFiles,
  loadDice,
  phone,
  reportNavErrors,
  stopTime,
  useDemos,
  waitForText,
} from './demo-support.js';

const demo = useDemos();

const PANEL = '[data-show-markup]';
/** The playground has no panel of markup, and the file page's shows the file that is open. */
const WITH_PIECES = DEMOS.filter((name) => !['playground.html', 'drop.html'].includes(name));

const folder = mkdtempSync(join(tmpdir(), 'navdeck-'));
copyFileSync('dist/navdeck.js', join(folder, 'navdeck.js'));
let copies = 0;
afterAll(() => rmSync(folder, { recursive: true }));

async function openReady(name, viewport) {
  const page = await demo(name, viewport, async (page) => {
    await page.evaluateOnNewDocument(reportNavErrors);
    await page.evaluateOnNewDocument(stopTime);
    await page.evaluateOnNewDocument(loadDice);
  });
  await page.waitForFunction(hasFiles);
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
  await waitForText(page, `${panel} output`, 'Copied. Save it beside navdeck.js.');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Saves a copy beside navdeck.js and nothing else, and opens it. */
function paste(text) {
  const file = join(folder, `copy-${++copies}.html`);
  writeFileSync(file, text);
  return openReady(pathToFileURL(file));
}

it.each(WITH_PIECES)('each copy from %s gives the same world from disk', async (file) => {
  const page = await openReady(file);
  const names = await page.$$eval(PANEL, (all) => all.map(({ dataset }) => dataset.showMarkup));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const copy = await copyFrom(page, name);
    const original = await page.evaluate(describeExample, name);
    expect(copy).not.toMatch(/data-markup|data-show-markup/);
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

it('gives each figure of the lesson its own markup, which needs no script', async () => {
  const page = await openReady('lesson.html');
  const counts = await page.$$eval('.idea', (ideas) =>
    ideas.map((idea) => idea.querySelectorAll('[data-show-markup]').length),
  );
  expect(new Set(counts)).toEqual(new Set([1]));
  expect(await copyFrom(page, 'point')).not.toContain('<script type');
  const pasted = await paste(await copyFrom(page, 'steps'));
  await pasted.waitForSelector('nav-map >>> ::-p-text(so the craft skips it)', { visible: true });
});

it('copies the world that the file page has open', async () => {
  const page = await openReady('drop.html');
  const describeWorld = ({ sim: { view, settings, craft } }) => ({
    walls: view.walls.map(({ lines }) => String(lines)),
    sizes: [settings.width, settings.height, settings.radius, settings.maxSpeed],
    pose: [craft.x, craft.y, craft.heading].map(Math.round),
  });
  const pasted = await paste(await copyFrom(page));
  expect(await pasted.$eval('nav-sim', describeWorld)).toEqual(
    await page.$eval('nav-sim', describeWorld),
  );
});

it('gives a copy that finds routes with no other file', async () => {
  const pasted = await paste(await copyFrom(await openReady('lesson.html'), 'route'));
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
  expect(await copyFrom(page)).toContain(written.replace(/^ {8}| data-markup/gm, ''));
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

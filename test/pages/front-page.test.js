import { expect, it } from 'vitest';
import { checkPaint } from '../stories/check-paint.js';
import { DESKTOP, leaveAndReturn, PHONES, settled, useDemos, waitForText } from './demo-support.js';
import { findMisfits } from './find-misfits.js';

const demo = useDemos();

const themeOf = (page) => page.$eval('#hero', (hero) => hero.getAttribute('theme'));

it.each([DESKTOP, { width: 1366, height: 650 }, ...PHONES])(
  'shows the sentence, four instruments and the themes at once at $width by $height',
  async (viewport) => {
    const page = await demo('index.html', viewport);
    await settled(page);
    const screen = await page.$('#first-screen');
    const { y, height } = await screen.boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);
    expect(await page.evaluate(findMisfits, '#first-screen')).toEqual([]);
    expect(await screen.$$('#hero > *')).toHaveLength(4);
    await checkPaint(page, screen);
  },
);

it('flies by the keys', async () => {
  const page = await demo('index.html');
  await page.click('#hero asteroid-field');
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(() => document.getElementById('hero').sim.craft.speed > 0);
});

it('switches the theme by keyboard, and agrees with its switch after Back', async () => {
  const page = await demo('index.html');
  await page.focus('#themes :checked');
  for (const theme of ['paper', 'phosphor', 'night']) {
    await page.keyboard.press('ArrowRight');
    expect(await themeOf(page)).toBe(theme);
  }
  await leaveAndReturn(page, { cached: false });
  await settled(page);
  expect(await themeOf(page)).toBe(await page.$eval('#themes :checked', ({ value }) => value));
});

it('copies the theme that is chosen, and opens it in the playground', async () => {
  const page = await demo('index.html');
  const linkOf = () => page.$eval('[data-show-markup] a', ({ href }) => href);
  await page.waitForSelector('[data-show-markup] button:enabled');
  const before = await linkOf();
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await page.click('#themes label:last-child');
  await waitForText(page, '[data-show-markup] code', 'theme="night"');
  await page.click('[data-show-markup] button');
  const copied = await page.evaluate(() => {
    const copy = new DOMParser().parseFromString(window.copied, 'text/html');
    const chosen = [...copy.querySelectorAll('[checked]')].map(({ value }) => value);
    return [copy.querySelector('nav-sim').getAttribute('theme'), ...chosen];
  });
  expect(copied).toEqual(['night', 'night']);
  expect(await linkOf()).not.toBe(before);
});

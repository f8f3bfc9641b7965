import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { placeIn, settled, useDemos } from './demo-support.js';

const demo = useDemos();

const ANSWERS = { distance: '5', bearing: '53,1°', area: '16', factor: '1.6', nearest: '5 units' };

const verdictOf = (frame, name) =>
  frame.$eval(`[name=${name}]`, (tag) =>
    ['right', 'wrong'].find((state) => tag.matches(`:state(${state})`)),
  );

async function answer(frame, name, text) {
  await frame.locator(`[name=${name}] >>> input`).fill(text);
  return check(frame, name);
}

async function check(frame, name) {
  await frame.locator(`[name=${name}] >>> button`).click();
  return verdictOf(frame, name);
}

const submitted = (page) => page.$eval('form', (form) => Object.fromEntries(new FormData(form)));

it('is failed, then solved, and then cleared', async () => {
  const page = await demo('worksheet.html');
  for (const name of Object.keys(ANSWERS)) {
    expect(await answer(page, name, 'no idea'), name).toBeUndefined();
    expect(await answer(page, name, '7'), name).toBe('wrong');
    expect(await answer(page, name, ANSWERS[name]), name).toBe('right');
  }
  expect(await check(page, 'two-away')).toBe('wrong');
  await page.$eval('#wall', (world) => world.firstElementChild.scrollIntoView());
  await settled(page);
  const { x, y } = await placeIn(page, '#wall nav-map >>> canvas', 0.4, 0.5);
  await page.mouse.click(x, y);
  expect(await check(page, 'two-away')).toBe('right');
  // The area was right for the figure as it then stood.
  expect(await verdictOf(page, 'area')).toBe('right');
  expect(await check(page, 'area')).toBe('wrong');
  expect(await submitted(page)).toMatchObject(ANSWERS);

  await page.click('[type=reset]');
  expect(Object.values(await submitted(page))).toEqual(Array(6).fill(''));
  expect(await page.$('nav-question:is(:state(right), :state(wrong))')).toBeNull();
});

it('judges an answer in a sandboxed iframe, which may not submit forms', async () => {
  const page = await demo('worksheet.html');
  await page.evaluate(() => {
    const srcdoc = `<form><nav-sim x="100" y="100" obstacles="point 130,140">
      <nav-question name="far" field="distance">How far?</nav-question></nav-sim></form>`;
    const frame = Object.assign(document.createElement('iframe'), { srcdoc });
    frame.sandbox = 'allow-scripts';
    document.body.replaceChildren(frame);
  });
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForSelector('nav-question');
  await frame.addScriptTag({ content: readFileSync('dist/navdeck.js', 'utf8') });
  expect(await answer(frame, 'far', '40')).toBe('wrong');
  expect(await answer(frame, 'far', '50')).toBe('right');
});

import { expect, it } from 'vitest';
import { phone, placeIn, poseOf, settled, useDemos, waitForText } from './demo-support.js';

const demo = useDemos();

/** Runs in the page. Notes the height at which each text was last written on the map. */
function recordTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.heightOfText = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    window.heightOfText[text] = y;
    fillText.call(this, text, x, y);
  };
}

/** Upright, the map shows the world's 800 by 450 from edge to edge. */
const onMap = (page, x, y) => placeIn(page, 'nav-map >>> canvas', x / 800, y / 450);

it('says that the berth needs a heading, and can be tried again', async () => {
  const page = await demo('navigation.html', phone(390, 844));
  await waitForText(page, '#task', 'Reach the berth, and face heading 90°');
  const start = await poseOf(page, 'nav-sim');
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  for (let attempt = 0; attempt < 2; attempt++) {
    await tap(await onMap(page, 515, 245));
    await waitForText(page, '#task', 'Now turn to heading 90°');
    await tap(await placeIn(page, 'radar-compass >>> canvas', 0.85, 0.5));
    await waitForText(page, '#task', 'Berthed');
    await page.tap('#again');
    await waitForText(page, '#task', 'Reach the berth');
    expect(await poseOf(page, 'nav-sim')).toEqual(start);
  }
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(() => document.querySelector('nav-sim').sim.craft.speed > 0);
});

it('writes the berth’s name clear of the pontoon on the smallest phone', async () => {
  const page = await demo('navigation.html', phone(320, 568), (page) =>
    page.evaluateOnNewDocument(recordTexts),
  );
  await page.waitForFunction(() => 'Berth' in window.heightOfText);
  await settled(page);
  const gap = await page.$eval('nav-map >>> canvas', ({ clientHeight }) => {
    const [, top, , height] = document
      .querySelector('[label=Pontoon]')
      .rect.split(/[ ,]/)
      .map(Number);
    const scale = clientHeight / 450;
    const middle = window.heightOfText.Berth;
    return Math.max(top * scale - middle, middle - (top + height) * scale);
  });
  expect(gap).toBeGreaterThan(8);
});

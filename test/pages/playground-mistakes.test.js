import { describe, expect, it } from 'vitest';
import { settled } from './demo-support.js';
import {
  choose,
  clickWith,
  drawWall,
  field,
  mistakesOf,
  paste,
  replaceAll,
  textOf,
  tool,
  usePlayground,
} from './playground-support.js';

const { open } = usePlayground();

const expectListed = (page, ...patterns) =>
  expect
    .poll(() => mistakesOf(page), { timeout: 10_000 })
    .toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));

describe('an error between tags', () => {
  const dataUrl = (id) =>
    `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 450"><rect id="${id}" width="9" height="9"/></svg>`;

  it.each([
    [
      'a waypoint in a wall',
      '<nav-waypoint x="99" y="99"></nav-waypoint><nav-obstacle circle="99,99 60"></nav-obstacle>',
      ['99,99 60', '299,99 60'],
      /<nav-waypoint> x/,
    ],
    [
      'two craft with one id',
      '<nav-craft id="a" x="9"></nav-craft><nav-craft id="a" x="99"></nav-craft>',
      ['id="a" x="99"', 'id="b" x="99"'],
      /another craft has the id/,
    ],
    [
      'a key that opens nothing',
      '<nav-zone circle="9,9 9" opens="door"></nav-zone><nav-obstacle id="dor" point="99,99"></nav-obstacle>',
      ['"dor"', '"door"'],
      /<nav-zone> opens.*door/,
    ],
    [
      'a chase of nobody',
      '<nav-craft id="har"></nav-craft><nav-craft x="9" pilot="chase" chase="hare"></nav-craft>',
      ['"har"', '"hare"'],
      /<nav-craft> chase.*hare/,
    ],
    [
      'a compass of no craft',
      '<nav-craft id="har"></nav-craft><radar-compass craft-id="hare"></radar-compass>',
      ['"har"', '"hare"'],
      /<radar-compass> craft-id.*hare/,
    ],
    [
      'a place that no file has',
      `<nav-waypoint at="dock"></nav-waypoint><nav-mark src='${dataUrl('dok')}'></nav-mark>`,
      ['"dok"', '"dock"'],
      /<nav-waypoint> at.*dock/,
    ],
  ])('is listed for %s until that is mended', async (_, tags, mending, message) => {
    const page = await open();
    await replaceAll(page, `<nav-sim heading="70">${tags}<nav-map></nav-map></nav-sim>`);
    await expectListed(page, message);
    await paste(page, 'heading="70"', 'heading="20"');
    expect(await mistakesOf(page)).toEqual([expect.stringMatching(message)]);
    await paste(page, ...mending);
    await expectListed(page);
    await page.click('#undo');
    await expectListed(page, message);
  });

  it('is listed for a deleted door until it is drawn again, or brought back', async () => {
    const page = await open();
    await page.select('#start', 'A key and a door');
    await clickWith(page, 'select', [620, 225]);
    await page.keyboard.press('Delete');
    await expectListed(page, /<nav-zone> opens.*door/);
    await drawWall(page, [620, 180], [620, 270]);
    await expectListed(page);
    expect(await textOf(page)).toContain('<nav-obstacle line="620,180 620,270" id="door">');
    await page.click(tool('undo'));
    await expectListed(page, /<nav-zone> opens.*door/);
    await page.click(tool('undo'));
    await expectListed(page);
  });

  it('is not listed for a name in a file that waits to be allowed', async () => {
    const page = await open();
    await replaceAll(
      page,
      `<nav-sim><nav-mark src="floor-plan.svg"></nav-mark><nav-craft chase="nobody"></nav-craft>
      <nav-zone circle="9,9 9" opens="nothing"></nav-zone></nav-sim>`,
    );
    await expectListed(page, /chase/);
    await choose(page, 'Allow');
    await expectListed(page, /chase/, /opens/);
  });
});

it('lists no mistake for a value that the inspector has refused', async () => {
  const page = await open();
  const text = await textOf(page);
  await clickWith(page, 'select', [300, 310]);
  for (const name of ['thickness', 'color']) {
    await page.locator(field(name)).click();
    await page.keyboard.type('fat\n');
    await page.waitForSelector('#result nav-map >>> .news::-p-text(cannot be)');
    await settled(page);
    expect([await mistakesOf(page), await textOf(page)]).toEqual([[], text]);
  }
});

describe('one history', () => {
  const wallsOf = (page) => page.$eval('#result nav-map', ({ sim }) => sim.view.walls.length);

  it('serves the map’s buttons and the markup’s in any order', async () => {
    const page = await open();
    const texts = [await textOf(page)];
    for (const edit of [
      () => drawWall(page, [100, 300], [100, 400]),
      () => paste(page, 'Pier', 'Quay'),
      () => drawWall(page, [500, 300], [500, 400]),
    ]) {
      await edit();
      texts.push(await textOf(page));
    }
    expect(new Set(texts).size).toBe(4);
    const presses = [
      ['#undo', 2],
      [tool('undo'), 1],
      [tool('undo'), 0],
      ['#redo', 1],
      [tool('redo'), 2],
      [tool('redo'), 3],
    ];
    for (const [button, state] of presses) {
      await settled(page);
      await page.click(button);
      expect(await textOf(page), button).toBe(texts[state]);
      expect(await wallsOf(page)).toBe([3, 4, 4, 5][state]);
    }
    await page.waitForSelector(`${tool('redo')}[aria-disabled]`);
  });

  it('takes a wall off the map while the text is broken', async () => {
    const page = await open();
    await paste(page, 'heading="70"', 'heading="70');
    const broken = await textOf(page);
    await drawWall(page, [100, 300], [100, 400]);
    await page.click(tool('undo'));
    expect([await textOf(page), await wallsOf(page)]).toEqual([broken, 3]);
    await page.click('#redo');
    expect(await wallsOf(page)).toBe(4);
  });
});

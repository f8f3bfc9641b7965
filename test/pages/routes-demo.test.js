import { describe, expect, it } from 'vitest';
import { DESKTOP, pass, phone, poseOf, settled, stopTime, useDemos } from './demo-support.js';

const demo = useDemos();

const BEHIND_THE_WALL = { x: 500, y: 70 };
const TANK = { x: 510, y: 275 };

/** Runs in the page. The dog is meant to touch the cart, so only touches of walls count. */
function noteEvents(world) {
  window.heard = [];
  for (const type of ['arrive', 'no-route', 'touch'])
    world.sim.on(type, (detail) => {
      if (detail.obstacle?.kind !== 'craft') window.heard.push({ ...detail, type: `nav-${type}` });
    });
}

/** Time passes only by `pass`. */
async function open(name, viewport = DESKTOP) {
  const page = await demo(name, viewport, (page) => page.evaluateOnNewDocument(stopTime));
  await page.$eval('nav-sim', noteEvents);
  await page.evaluate(() => window.navdeck.load('routes'));
  await settled(page);
  return page;
}

/** Where a place in the world is on the screen. The map shows the whole world, in its middle. */
async function onScreen(page, { x, y }, map = 'nav-map') {
  const { width, height } = await page.$eval(map, ({ sim }) => sim.settings);
  const box = await (await page.$(`${map} >>> canvas`)).boundingBox();
  const scale = Math.min(box.width / width, box.height / height);
  return [
    box.x + box.width / 2 + (x - width / 2) * scale,
    box.y + box.height / 2 + (y - height / 2) * scale,
  ];
}

const clickOn = async (page, place) => page.mouse.click(...(await onScreen(page, place)));
const placeOf = (page, id) =>
  page.$eval(`#${id}`, ({ craft }) => ({ x: craft.craft.x, y: craft.craft.y }));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const eventsOf = (page, id) =>
  page.evaluate(
    (id) => window.heard.filter(({ craftId }) => craftId === id).map(({ type }) => type),
    id,
  );
const readingOf = (page, field) =>
  page.$eval(`collision-readout >>> [part~=${field}]`, ({ textContent }) => textContent);

describe('the warehouse', () => {
  it('sends the cart round the walls to a click, and reads out the trip', async () => {
    const page = await open('routes.html');
    expect(await readingOf(page, 'eta')).not.toMatch(/\d/);
    await clickOn(page, BEHIND_THE_WALL);
    await pass(page, 1);
    for (const field of ['next', 'eta', 'xte'])
      await expect.poll(() => readingOf(page, field)).toMatch(/\d/);
    await pass(page, 14);
    expect(distance(await placeOf(page, 'cart'), BEHIND_THE_WALL)).toBeLessThan(5);
    expect(await eventsOf(page, 'cart')).toEqual(['nav-arrive']);
  });

  it('sends the cart to a tap', async () => {
    const page = await open('routes.html', phone(390, 844));
    await page.touchscreen.tap(...(await onScreen(page, BEHIND_THE_WALL)));
    await pass(page, 15);
    expect(distance(await placeOf(page, 'cart'), BEHIND_THE_WALL)).toBeLessThan(5);
  });

  it('sends the cart to a place that is chosen by keys', async () => {
    const page = await open('routes.html');
    const start = await placeOf(page, 'cart');
    await page.focus('nav-map >>> canvas');
    await page.keyboard.down('Shift');
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await page.keyboard.up('Shift');
    await page.keyboard.press('Enter');
    await pass(page, 5);
    const end = await placeOf(page, 'cart');
    expect(start.y - end.y).toBeGreaterThan(10);
    expect(end.x - start.x).toBeGreaterThan(start.y - end.y);
    expect(await eventsOf(page, 'cart')).toEqual(['nav-arrive']);
  });

  it('says that there is no way into the tank, and stops beside it', async () => {
    const page = await open('routes.html');
    await clickOn(page, TANK);
    await pass(page, 12);
    expect(await eventsOf(page, 'cart')).toEqual(['nav-no-route']);
    expect(distance(await placeOf(page, 'cart'), TANK)).toBeLessThan(65);
    await expect.poll(() => readingOf(page, 'next')).toContain('Out of reach');
  });

  it('answers a click after the dog has caught up with the cart, from any side', async () => {
    const page = await open('routes.html');
    for (const place of [{ x: 130, y: 380 }, { x: 30, y: 470 }, BEHIND_THE_WALL]) {
      await pass(page, 20);
      expect(distance(await placeOf(page, 'cart'), await placeOf(page, 'dog'))).toBeLessThan(17);
      await clickOn(page, place);
      await pass(page, 15);
      expect(distance(await placeOf(page, 'cart'), place)).toBeLessThan(5);
    }
  });

  it('gives up the trip to a steering key', async () => {
    const page = await open('routes.html');
    await clickOn(page, BEHIND_THE_WALL);
    await pass(page, 1);
    await page.keyboard.down('ArrowLeft');
    await pass(page, 0.1);
    await page.keyboard.up('ArrowLeft');
    await pass(page, 14);
    expect((await placeOf(page, 'cart')).x).toBeLessThan(200);
    expect(await eventsOf(page, 'cart')).toEqual([]);
  });

  it('keeps the guard on its rounds, and brings the dog to the cart', async () => {
    const page = await open('routes.html');
    await page.$eval('nav-sim', ({ sim }) => {
      window.corners = 0;
      sim.on('waypoint', () => window.corners++);
    });
    await pass(page, 40);
    expect(await page.evaluate(() => window.corners)).toBeGreaterThan(4);
    expect(await eventsOf(page, 'guard')).toEqual([]);
    expect(distance(await placeOf(page, 'dog'), await placeOf(page, 'cart'))).toBeLessThan(30);
  });
});

it('the lesson’s route changes sides when the craft is dragged upwards', async () => {
  const map = '[data-markup=route] nav-map';
  const page = await open('lesson.html');
  await page.$eval(map, (element) => element.scrollIntoView());
  await page.waitForSelector(`${map} >>> ::-p-text(a string pulled tight)`, { visible: true });
  const passesAbove = () =>
    page.$eval(map, async ({ sim }) => {
      const { findRoute } = await window.navdeck.load('routes');
      const { points } = findRoute(sim, sim.craft, sim.waypoints[0]);
      const heights = points.filter((_, index) => index % 2);
      return Math.max(...heights) < 205;
    });
  expect(await passesAbove()).toBe(false);
  await page.mouse.move(...(await onScreen(page, await poseOf(page, map), map)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, { x: 50, y: 60 }, map)), { steps: 5 });
  await page.mouse.up();
  await settled(page);
  expect(await passesAbove()).toBe(true);
});

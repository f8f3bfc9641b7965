import { expect, it } from 'vitest';
import { phone, placeIn, poseOf, settled, useDemos } from './demo-support.js';

const demo = useDemos();

/** Held sideways, every demo is longer than the screen. */
const SIDEWAYS = phone(568, 320);
const STEPS = 5;
const PATIENCE = { timeout: 20_000 };

/** Each demo's main view, and the other instruments that take a finger. */
const DEMOS = [
  ['index.html', '#hero asteroid-field', '#hero nav-map', '#hero radar-compass'],
  ['navigation.html', 'nav-map', 'radar-compass'],
  ['asteroids.html', 'asteroid-field'],
  ['bridge.html', 'asteroid-field', 'nav-map', 'radar-compass'],
  ['lesson.html', 'nav-map'],
  ['dive.html', 'nav-map', 'radar-compass'],
  ['arcade.html', 'asteroid-field', 'radar-compass'],
  ['routes.html', 'nav-map', 'radar-compass'],
  ['drop.html', 'nav-map', 'radar-compass'],
  ['robot.html', 'nav-map', 'radar-compass'],
  ['article-navigation.html', '#helm nav-map', '#helm radar-compass', '#line nav-map'],
  ['article-asteroids.html', '#ghosts asteroid-field', '#wrap [camera]'],
];
const WITHOUT_BUTTONS = ['lesson.html', 'robot.html'];

async function openDemo(name) {
  // With no fixes from the robot, only a finger could move its craft.
  const page = await demo(name, SIDEWAYS, (page) =>
    page.evaluateOnNewDocument(() => (window.WebSocket = class {})),
  );
  if (/drop|robot/.test(name))
    await page.waitForFunction(() => document.querySelector('nav-map').sim.view.walls.length);
  const devtools = await page.createCDPSession();
  const touch = (type, points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  /** Moves fingers, each `{ x, y, dx, dy }`. They are left on the screen. */
  const slide = async (...fingers) => {
    const at = (share) =>
      fingers.map(({ x, y, dx, dy }) => ({ x: x + dx * share, y: y + dy * share }));
    await touch('touchStart', at(0));
    for (let step = 1; step <= STEPS; step++) await touch('touchMove', at(step / STEPS));
  };
  return { page, touch, slide, lift: () => touch('touchEnd', []) };
}

async function bringIntoView(page, selector) {
  await page.$eval(selector, (element) => element.scrollIntoView({ block: 'nearest' }));
  await settled(page);
}

async function swipeOn({ page, slide, lift }, tag) {
  const canvas = `${tag} >>> canvas`;
  await page.evaluate(() => scrollTo(0, 0));
  await bringIntoView(page, canvas);
  const [pose, top] = [await poseOf(page, tag), await page.evaluate(() => scrollY)];
  const scroll = await page.evaluateHandle(() => ({
    ended: new Promise((resolve) => {
      addEventListener('touchend', () => addEventListener('scrollend', resolve));
    }),
  }));
  await slide({ ...(await placeIn(page, canvas, 0.6, 0.9)), dx: 0, dy: -70 });
  await page.waitForFunction((top) => scrollY > top, PATIENCE, top);
  await lift();
  await scroll.evaluate(({ ended }) => ended.then(() => {}));
  expect(await poseOf(page, tag), tag).toEqual(pose);
}

async function holdTwoButtons({ page, touch, lift }, view) {
  await (await page.$(`${view} >>> [part~=start]`))?.tap();
  await bringIntoView(page, `${view} >>> [part~=controls]`);
  const left = await placeIn(page, `${view} >>> [part~=left]`);
  const ahead = await placeIn(page, `${view} >>> [part~=ahead]`);
  const sim = await page.evaluateHandle((view) => document.querySelector(view).sim, view);
  await touch('touchStart', [left]);
  await touch('touchStart', [left, ahead]);
  await page.waitForFunction(
    ({ controls }) => controls.turn < 0 && controls.thrust > 0,
    PATIENCE,
    sim,
  );
  await lift();
  await page.waitForFunction(({ controls }) => !controls.turn && !controls.thrust, PATIENCE, sim);
}

it.each(DEMOS)(
  'on %s a swipe scrolls the page and leaves the craft, and two thumbs steer',
  async (name, view, ...others) => {
    const screen = await openDemo(name);
    for (const tag of [view, ...others]) await swipeOn(screen, tag);
    if (!WITHOUT_BUTTONS.includes(name)) await holdTwoButtons(screen, view);
  },
);

it.each(DEMOS)('on %s a pinch zooms and leaves the craft', async (name, view) => {
  const { page, slide, lift } = await openDemo(name);
  const canvas = `${view} >>> canvas`;
  await bringIntoView(page, canvas);
  const pose = await poseOf(page, view);
  const picture = () => page.$eval(canvas, (canvas) => canvas.toDataURL());
  const before = await picture();
  const { x, y } = await placeIn(page, canvas, 0.75, 0.9);
  await slide({ x: x - 15, y, dx: -50, dy: 0 }, { x: x + 15, y, dx: 50, dy: 0 });
  await lift();
  await settled(page);
  expect(await poseOf(page, view)).toEqual(pose);
  // A map that can zoom takes the pinch. Any other leaves it to the page.
  if (name === 'drop.html') {
    expect(await picture()).not.toBe(before);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  } else await page.waitForFunction(() => visualViewport.scale > 1, PATIENCE);
});

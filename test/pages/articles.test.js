import { describe, expect, it } from 'vitest';
import { readWorking } from '../support/read-working.js';
import { DESKTOP, placeIn, poseOf, settled, stopTime, useDemos } from './demo-support.js';

const demo = useDemos();

const [NAVIGATION, ASTEROIDS] = ['article-navigation.html', 'article-asteroids.html'];
const STEPS_PER_SECOND = 60;
const PATIENCE = { timeout: 20_000 };

/** Runs in the page, before its own scripts. Errors fail the test. */
function preparePage() {
  addEventListener('nav-error', ({ detail }) => console.error(detail.message), true);
}

/** Only `step` moves a world. */
const open = (name) =>
  demo(name, DESKTOP, async (page) => {
    await page.evaluateOnNewDocument(preparePage);
    await page.evaluateOnNewDocument(stopTime);
  });

async function show(page, selector) {
  await page.$eval(selector, (element) => element.scrollIntoView({ block: 'center' }));
  await settled(page);
}

const step = (page, world, steps) =>
  page.$eval(
    world,
    ({ sim }, steps) => {
      for (let i = 0; i < steps; i++) sim.step();
    },
    steps,
  );

/** Steps a world until a selector matches it, and gives the seconds that this took. */
async function secondsUntil(page, world, selector) {
  const steps = await page.$eval(
    world,
    async (tag, selector) => {
      for (let steps = 0; steps < 1000; steps++) {
        if (tag.matches(selector)) return steps;
        await tag.sim.step();
      }
      throw new Error(`The world never matched ${selector}.`);
    },
    selector,
  );
  return steps / STEPS_PER_SECOND;
}

async function holdKey(page, world, key) {
  await show(page, world);
  await page.focus(`${world} :is(nav-map, asteroid-field) >>> canvas`);
  await page.keyboard.down(key);
}

/** The place on the screen of a place on a world's map. */
async function placeOf(page, world, x, y) {
  await show(page, world);
  const { width, height, yAxis } = await page.$eval(world, ({ sim }) => sim.settings);
  const down = yAxis === 'up' ? 1 - y / height : y / height;
  return placeIn(page, `${world} nav-map >>> canvas`, x / width, down);
}

async function clickAt(page, ...place) {
  const { x, y } = await placeOf(page, ...place);
  await page.mouse.click(x, y);
}

async function expectText(page, selector, pattern) {
  await show(page, selector);
  const text = () => page.$eval(selector, ({ innerText }) => innerText.replace(/\s+/g, ' '));
  await expect.poll(text, PATIENCE).toMatch(pattern);
}

async function expectWorking(page, world, pattern) {
  await show(page, world);
  const text = () => page.$eval(`${world} nav-map >>> [part~=working]`, readWorking);
  await expect.poll(text, PATIENCE).toMatch(pattern);
}

const press = (page, world, button) =>
  page.locator(`${world} nav-controls >>> [part~=${button}]`).click();

const rowOf = (world, field) => `${world} collision-readout >>> [part~=${field}] [part~=value]`;
const captionOf = (world, field) => `${world} + figcaption [fields=${field}] >>> [part~=value]`;
const isVisible = (page, selector) => page.$eval(selector, (tag) => tag.checkVisibility());

it.each([
  [NAVIGATION, 'Navigation and collision demo'],
  [ASTEROIDS, 'Collisions'],
])('%s credits its source, offers every figure, and has no script', async (name, source) => {
  const page = await open(name);
  await expectText(page, '.credit cite', source);
  const scripts = await page.$$eval('script', (all) => all.map((tag) => tag.getAttribute('src')));
  expect(scripts).toEqual(['../dist/auto/loader.js', 'from-disk.js', 'show-markup.js']);
  const attributes = await page.$$eval('*', (all) => all.flatMap((tag) => tag.getAttributeNames()));
  expect(attributes.filter((attribute) => attribute.startsWith('on'))).toEqual([]);
  const figures = await page.$$eval('figure', (all) => all.map(({ dataset }) => dataset.markup));
  const panels = await page.$$eval('[data-show-markup]', (all) =>
    all.map(({ dataset }) => dataset.showMarkup),
  );
  expect(panels).toEqual(figures);
});

it.each([
  [NAVIGATION, '#helm'],
  [ASTEROIDS, '#ghosts'],
])('on %s the keys scroll the page, or steer the focused figure alone', async (name, world) => {
  const page = await open(name);
  const steered = () =>
    page.$$eval('nav-sim', (all) =>
      all.filter(({ sim }) => sim.controls.thrust).map(({ id }) => `#${id}`),
    );
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction(() => scrollY > 0, PATIENCE);
  expect(await steered()).toEqual([]);
  await page.keyboard.up('ArrowDown');
  await holdKey(page, world, 'ArrowUp');
  expect(await steered()).toEqual([world]);
});

describe('the article on navigation', () => {
  it('works out its examples, and follows a click', async () => {
    const page = await open(NAVIGATION);
    await expectWorking(page, '#point', /Δx = 3\.0\nΔy = 4\.0.* = 5\.0$/s);
    await expectWorking(page, '#flipped', /Δx = −3\.0\nΔy = −4\.0.* = 5\.0$/s);
    await expectWorking(page, '#line', /area = .* = 6\.0+\nh = .* = 2\.4\n/);
    await expectText(page, captionOf('#line', 'height'), '2.4');
    await expectWorking(page, '#heights', /area = .* = 11\.21\n/);
    await expectWorking(page, '#ends', /= −0\.30\n.*d = b = 5\.0/s);
    await expectWorking(page, '#bearing', /rad.*= −126\.9°.* 216\.9° ?SW/s);
    await expectWorking(page, '#inside', 'odd');
    await expectWorking(page, '#back', /in a shape.*back = .* = 35\.0/s);
    await clickAt(page, '#ends', 11, 6);
    await expectWorking(page, '#ends', /= 0\.50\n.*d = h = 4\.0/s);
    await expectText(page, captionOf('#ends', 'distance'), '4.0');
  });

  it('warns within 50, collides within 5, and lets the craft through', async () => {
    const page = await open(NAVIGATION);
    const signs = async (distance) => {
      await clickAt(page, '#helm', 500 + distance, 70);
      await settled(page);
      return [await isVisible(page, '#helm .near'), await isVisible(page, '#helm .touching')];
    };
    expect(await signs(51)).toEqual([false, false]);
    expect(await signs(49)).toEqual([true, false]);
    expect(await signs(6)).toEqual([true, false]);
    expect(await signs(-40)).toEqual([true, false]);
    expect(await signs(4)).toEqual([false, true]);
    await expectText(page, rowOf('#helm', 'collision'), 'Yes');
  });

  it('turns by the dial, reaches 5 units a frame, and stops at the edge', async () => {
    const page = await open(NAVIGATION);
    await clickAt(page, '#helm', 20, 260);
    const east = await placeIn(page, '#helm radar-compass >>> canvas', 0.85, 0.5);
    await page.mouse.click(east.x, east.y);
    await expectText(page, rowOf('#helm', 'direction'), /^E$/);
    await holdKey(page, '#helm', 'ArrowUp');
    await step(page, '#helm', 70);
    await expectText(page, rowOf('#helm', 'speed'), '5.00');
    await step(page, '#helm', 120);
    expect((await poseOf(page, '#helm')).x).toBe(600);
  });

  it('lets a fast craft skip a wall and land in a box, until the test is swept', async () => {
    const page = await open(NAVIGATION);
    await expectWorking(page, '#fast', 'skips it');
    await step(page, '#fast', 10);
    expect((await poseOf(page, '#fast')).x).toBeCloseTo(280, 6);
    await press(page, '#fast', 'restart');
    await page.focus('#fast [attribute=detection] >>> select');
    await page.keyboard.press('ArrowUp');
    await expectWorking(page, '#fast', 'meets the wall in step 6');
    await step(page, '#fast', 6);
    expect((await poseOf(page, '#fast')).x).toBeLessThanOrEqual(163);
  });

  it('ends the dive at the first mine, in its own words', async () => {
    const page = await open(NAVIGATION);
    await page.click('#dive nav-map >>> [part~=start]');
    await holdKey(page, '#dive', 'ArrowUp');
    await secondsUntil(page, '#dive', ':state(game-over)');
    expect((await poseOf(page, '#dive')).y).toBeGreaterThan(150);
    await page.waitForSelector('#dive [slot=game-over]', { visible: true });
  });
});

describe('the article on asteroids', () => {
  const radiiOf = (page, world) =>
    page.$eval(world, ({ sim }) => sim.view.asteroids.map(({ radius }) => radius).sort());

  it('breaks two rocks of 32 into four of 16, and keeps from 3 to 6', async () => {
    const page = await open(ASTEROIDS);
    await step(page, '#breaking', 120);
    expect(await radiiOf(page, '#breaking')).toEqual([32, 32, 32]);
    await step(page, '#breaking', 60);
    expect(await radiiOf(page, '#breaking')).toEqual([16, 16, 16, 16, 32]);
    await expectText(page, rowOf('#breaking', 'asteroids'), '5');
    for (let i = 0; i < 30; i++) {
      await step(page, '#breaking', STEPS_PER_SECOND);
      expect([3, 4, 5, 6]).toContain((await radiiOf(page, '#breaking')).length);
    }
  });

  it('pauses as two rocks meet, and steps back to before the break', async () => {
    const page = await open(ASTEROIDS);
    await press(page, '#meeting', 'run');
    await secondsUntil(page, '#meeting', ':state(paused)');
    expect(await radiiOf(page, '#meeting')).toEqual([16, 16, 16, 16]);
    await press(page, '#meeting', 'step-back');
    expect(await radiiOf(page, '#meeting')).toEqual([32, 32]);
  });

  it('lights the lamps for 1.2 s and 1.8 s, and starts again from the centre', async () => {
    const page = await open(ASTEROIDS);
    const litLamps = () =>
      page.$$eval('#states li', (all) =>
        all
          .filter((lamp) => getComputedStyle(lamp).color === getComputedStyle(lamp).borderColor)
          .map(({ className }) => className),
      );
    expect(await litLamps()).toEqual(['alive']);
    await holdKey(page, '#states', 'ArrowUp');
    await secondsUntil(page, '#states', ':state(destroyed)');
    // A click elsewhere lets go of the key.
    await page.click('#states + figcaption');
    expect(await litLamps()).toEqual(['destroyed']);
    expect(await secondsUntil(page, '#states', ':state(recovery)')).toBe(1.2);
    expect(await litLamps()).toEqual(['recovery']);
    expect(await poseOf(page, '#states')).toEqual({ x: 320, y: 180, heading: 90 });
    expect(await secondsUntil(page, '#states', ':not(:state(recovery))')).toBe(1.8);
  });

  it('shakes at a hit, unless the reader asks for less motion', async () => {
    const page = await open(ASTEROIDS);
    const shake = () =>
      page.$eval('#states asteroid-field', (field) => getComputedStyle(field).animationName);
    const prefer = (value) =>
      page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    await prefer('no-preference');
    await secondsUntil(page, '#states', ':state(destroyed)');
    expect(await shake()).toBe('shake');
    await prefer('reduce');
    expect(await shake()).toBe('none');
  });

  it('names the seed that it drew, and starts the game at a click', async () => {
    const page = await open(ASTEROIDS);
    const seed = await page.$eval('#ghosts', ({ seed }) => seed);
    await expectText(page, captionOf('#ghosts', 'seed'), new RegExp(`^${seed}$`));
    await page.click('#game asteroid-field >>> [part~=start]');
    await page.waitForSelector('#game:state(play)');
  });
});

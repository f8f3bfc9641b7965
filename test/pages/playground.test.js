import { expect, it } from 'vitest';
import { leaveAndReturn, placeIn, poseOf, useDemos, waitForText } from './demo-support.js';

// The tags also warn of each mistake in the console.
const demo = useDemos(['<nav-', '<radar-', '<asteroid-', 'Failed to load resource']);

const WORLD = '#result nav-sim';
const ISLAND = '<nav-obstacle label="Island" circle="250,320 60"></nav-obstacle>';

const textOf = (page) => page.$eval('#markup', ({ value }) => value);
const problemsOf = (page) => page.$eval('#problems', ({ value }) => value);

const worldOf = (page) =>
  page.$eval(WORLD, ({ sim }) => ({
    settings: sim.settings,
    walls: sim.view.walls.map(({ lines, radius }) => `${lines} ${radius}`).sort(),
    waypoints: sim.waypoints.length,
  }));

async function select(page, old) {
  const start = (await textOf(page)).indexOf(old);
  expect(start, `the place of ${old}`).toBeGreaterThanOrEqual(0);
  await page.focus('#markup');
  await page.$eval(
    '#markup',
    (area, ...range) => area.setSelectionRange(...range),
    start,
    start + old.length,
  );
}

async function paste(page, old, text) {
  await select(page, old);
  if (text) await page.keyboard.sendCharacter(text);
  else await page.keyboard.press('Backspace');
}

/** Opens the playground with the craft away from its start, so that a reset would show. */
async function openUnderWay() {
  const page = await demo('index.html#playground');
  const { x, y } = await placeIn(page, '#result nav-map >>> canvas', 0.85, 0.3);
  await page.mouse.click(x, y);
  const pose = await poseOf(page, WORLD);
  expect(pose.x).toBeGreaterThan(600);
  return { page, pose };
}

it('keeps the craft, the pause and the live tags while a tag is typed in and taken out', async () => {
  const { page, pose } = await openUnderWay();
  await page.keyboard.press('p');
  const before = await worldOf(page);
  const tags = await page.evaluateHandle(() => [...document.querySelectorAll('#result *')]);
  const buoy = '<nav-obstacle point="60,60"></nav-obstacle>';
  await select(page, ISLAND);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(buoy);
  expect((await worldOf(page)).walls).toHaveLength(before.walls.length + 1);
  await paste(page, buoy, '');
  expect(await worldOf(page)).toEqual(before);
  await paste(page, 'walls="slide"', 'walls="bounce"');
  await paste(page, ' radar-range="80"', '');
  await paste(page, '</nav-sim>', '<p>1 < 2 <svg><circle r="3"/></svg></nav-sim>');
  expect((await worldOf(page)).settings).toMatchObject({ walls: 'bounce', radarRange: 50 });
  expect(await tags.evaluate((tags) => tags.every((tag) => tag.isConnected))).toBe(true);
  expect(await page.$eval(WORLD, ({ paused }) => paused)).toBe(true);
  expect(await poseOf(page, WORLD)).toEqual(pose);
  expect(await problemsOf(page)).toBe('No mistakes.');
});

it('names each kind of typo, and keeps what the world had', async () => {
  const { page, pose } = await openUnderWay();
  const before = await worldOf(page);
  const typos = [
    ['radar-range="80"', 'radar-range="8o"', /^Line 1: .*radar-range.*"8o"/],
    ['radar-range="80"', 'radar-rnge="80"', /^Line 1: .*did you mean "radar-range"/],
    ['radar-range="80"', 'reach="80"', /^Line 1: <nav-sim> has no attribute reach/],
    ['radar-range="80"', 'radar-range="80" x="1"', /^Line 1: <nav-sim> has x twice/],
    ['rect 440,120 80,80', 'rect 440,120 8', /^Line 2: .*rect.*expected 4 numbers/],
    [' trail ', ' trail max-speed="9" ', /^Line 2: .*belongs on <nav-sim>/],
    ['circle="250,320 60"', 'circle="250,320"', /^Line 3: .*circle.*expected 3 numbers/],
    ['circle="250,320 60"', 'circel="250,320 60"', /^Line 3: .*did you mean "circle"/],
    ['circle="250,320 60"', 'circle="250,320 60', /^Line 3: <nav-obstacle> lacks a quotation/],
    ['label="Island"', 'label="Island" for="sea"', /^Line 3: .*no <nav-sim id="sea">/],
    ['60"></nav-obstacle>', '60" />', /^Line 3: <nav-obstacle \/> must be/],
    ['60"></nav-obstacle>', '60" >', /^Line 3: <nav-obstacle> has no <\/nav-obstacle>/],
    ['<nav-obstacle label', '!nav-obstacle label', /^Line 3: <\/nav-obstacle> has no </],
    [ISLAND, ISLAND.replaceAll('obstacle', 'obstacel'), /^Line 3: there is no <nav-obstacel>/],
  ];
  for (const [right, wrong, message] of typos) {
    await paste(page, right, wrong);
    expect(await problemsOf(page)).toMatch(message);
    expect(await worldOf(page), wrong).toEqual(before);
    await paste(page, wrong, right);
    expect(await problemsOf(page)).toBe('No mistakes.');
  }
  expect(await poseOf(page, WORLD)).toEqual(pose);
});

it('names every mistake for as long as it stands, as text, and applies the rest', async () => {
  const page = await demo('index.html');
  await paste(page, 'walls="slide"', 'walls="<b>soft</b>"');
  await paste(page, 'contacts="all"', 'contacts="some"');
  await paste(page, 'label="Island"', 'src="missing.svg"');
  await waitForText(page, '#problems', 'missing.svg');
  await paste(page, 'heading="45"', 'heading="70"');
  expect((await problemsOf(page)).split('\n')).toEqual([
    expect.stringMatching(/^3 mistakes.*"<b>soft<\/b>"/),
    expect.stringContaining('"some"'),
    expect.stringContaining('404'),
  ]);
  expect((await poseOf(page, WORLD)).heading).toBe(70);
  await paste(page, ' src="missing.svg"', '');
  expect(await problemsOf(page)).not.toContain('404');
});

it('keeps text, world and mistakes together across reload and Back, until told to start over', async () => {
  const page = await demo('index.html');
  const stateOf = () => Promise.all([textOf(page), worldOf(page), problemsOf(page)]);
  const example = await stateOf();
  await paste(page, 'radar-range="80"', 'radar-range="120"');
  await paste(page, 'radar-range="120"', 'radar-range="120');
  const edited = await stateOf();
  expect(edited[1].settings.radarRange).toBe(120);
  await page.reload();
  expect(await stateOf()).toEqual(edited);
  for (const cached of [true, false]) {
    await leaveAndReturn(page, { cached });
    expect(await stateOf()).toEqual(edited);
  }
  await page.click('#restore');
  expect(await stateOf()).toEqual(example);
});

import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { rmc } from '../../scripts/recordings/nmea-writer.js';
import { BoatServer } from './boat-server.js';
import { figureOf, pressButton, promptsOf, soon, trafficOf } from './boat-support.js';
import { useDemos } from './demo-support.js';

const openDemo = useDemos(['WebSocket connection']);
const opened = [];
const open = async (name) => opened[opened.push(await openDemo(name)) - 1];
// The cockpit remembers, and each test is a first visit.
afterEach(async () => {
  for (const page of opened.splice(0)) await page.evaluate(() => localStorage.clear());
});

const SYDNEY = { latitude: -33.85, longitude: 151.25, course: 90, speed: 2 };
const AT_SYDNEY = '33°51.000′S 151°15.000′E';

const sceneryOf = (page) =>
  page.$eval('nav-sim', ({ sim }) => [sim.view.walls.length, sim.waypoints.length]);

async function openPassage() {
  const page = await open('cockpit.html');
  await soon(() => trafficOf(page)).toContain('SOUND FERRY');
  await soon(() => sceneryOf(page)).toEqual([3, 2]);
  return page;
}

const drop = (page, text) =>
  page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'log.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);

it('warns of the ferry in its passage', async () => {
  const page = await openPassage();
  await page.$eval('nav-controls', (controls) => (controls.rate = 60));
  await soon(() => promptsOf(page)).toContain('Alarm: danger from SOUND FERRY.');
});

it('plays a dropped log without the invented islands, after a wrong file too', async () => {
  const page = await openPassage();
  await drop(page, 'A shopping list');
  await soon(async () => (await promptsOf(page)).join()).toContain('is not NMEA');
  expect(page.errors.splice(0).join()).toContain('is not NMEA');

  await drop(page, [0, 1000].map((time) => rmc({ ...SYDNEY, time: 1e12 + time })).join(''));
  await soon(() => figureOf(page, 'position')).toBe(AT_SYDNEY);
  expect([await sceneryOf(page), await trafficOf(page)]).toEqual([[0, 0], []]);

  await page.click('[name=passage]');
  await soon(() => figureOf(page, 'position')).toMatch(/^57°5/);
  await soon(() => sceneryOf(page)).toEqual([3, 2]);
});

it('forgets an anchor that was dropped in its passage', async () => {
  const page = await openPassage();
  await pressButton(page, 'anchor');
  await page.reload();
  await soon(() => trafficOf(page)).toContain('SOUND FERRY');
  expect(await page.$eval('nav-zone', ({ dropped }) => dropped)).toBe(false);
});

it('follows an address that is typed, and keeps it and its anchor through a reload', async () => {
  const server = Object.assign(new BoatServer(), { boat: SYDNEY });
  await server.start();
  try {
    const page = await openPassage();
    await page.type('[name=address]', `${new URL(server.origin).host}/signalk/v1/stream\n`);
    await soon(() => figureOf(page, 'position')).toBe(AT_SYDNEY);
    await pressButton(page, 'anchor');
    await page.reload();
    await soon(() => promptsOf(page)).toEqual(['Anchor watch: 0 m of 50 m']);
  } finally {
    await server.stop();
  }
});

describe('with a boat of its own', () => {
  const server = Object.assign(new BoatServer(), { boat: SYDNEY });
  beforeAll(() => server.start());
  afterAll(() => server.stop());

  async function connect(query = '') {
    const page = await open('cockpit.html');
    await page.type('[name=address]', `${new URL(server.origin).host}${query}\n`);
    await soon(() => figureOf(page, 'position')).toBe(AT_SYDNEY);
    return page;
  }

  const WATCHING = ['Anchor watch: 0 m of 50 m'];
  const noteOf = (page) => page.$eval('#note', ({ textContent }) => textContent);

  it('keeps its watch through a dropped log, another address, and the passage in another tab', async () => {
    const page = await connect();
    await pressButton(page, 'anchor');
    await drop(page, rmc({ ...SYDNEY, latitude: 10, time: 1e12 }));
    await soon(() => noteOf(page)).toContain('The anchor is down');
    await soon(() => promptsOf(page)).toEqual(WATCHING);
    await page.type('[name=address]', '/signalk/v1/stream\n');
    await soon(() => promptsOf(page)).toEqual(WATCHING);

    const other = await open('cockpit.html');
    await other.click('[name=passage]');
    await other.click('[name=anyway]');
    await soon(() => trafficOf(other)).toContain('SOUND FERRY');
    expect((await promptsOf(other)).join()).toContain('not watched while a recording plays');
    await page.bringToFront();
    await page.reload();
    await soon(() => promptsOf(page)).toEqual(WATCHING);
  });

  it('follows a dropped route beside its feed, through a broken one and a reload', async () => {
    const page = await connect();
    const route = (lat) =>
      `<gpx><rte><rtept lat="${lat}" lon="151.26"><name>Heads</name></rtept><rtept lat="-33.8" lon="151.3"/></rte></gpx>`;
    await drop(page, route(-33.85));
    await soon(() => figureOf(page, 'waypoint')).toBe('Heads (1 of 2)');
    await page.click('collision-readout >>> [part~=next-waypoint]');
    await page.reload();
    await soon(() => figureOf(page, 'waypoint')).toBe('2 of 2');
    await drop(page, route('south'));
    await soon(() => noteOf(page)).toContain('The route cannot be read');
    expect(page.errors.splice(0)).toHaveLength(1);
    await soon(() => sceneryOf(page)).toEqual([0, 2]);
    expect(await page.$eval('nav-feed', ({ status }) => status)).toBe('live');
  });

  it('keeps no token in localStorage, and still has it after a reload', async () => {
    const page = await connect('/signalk/v1/stream?token=secret');
    await page.reload();
    await soon(() => page.$eval('nav-feed', ({ src }) => src)).toContain('token=secret');
    const stored = await page.evaluate(() => JSON.stringify({ ...localStorage }));
    expect([stored.includes('signalk'), stored.includes('secret')]).toEqual([true, false]);
  });

  it('has a night look that darkens the chart too', async () => {
    const page = await connect();
    await page.click('[name=night]');
    await page.reload();
    const brightness = (frame) =>
      Math.max(...getComputedStyle(frame).backgroundColor.match(/\d+/g));
    await soon(() => page.$eval('nav-map >>> [part~=frame]', brightness)).toBeLessThan(20);
    expect(await page.$eval('html', brightness)).toBeLessThan(20);
  });
});

import { expect, it } from 'vitest';
import { rmc } from '../../scripts/recordings/nmea-writer.js';
import { BoatServer } from './boat-server.js';
import { figureOf, pressButton, promptsOf, soon, trafficOf } from './boat-support.js';
import { useDemos } from './demo-support.js';

const open = useDemos();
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
    await page.click('[name=passage]');
    await soon(() => trafficOf(page)).toContain('SOUND FERRY');
    expect(await page.$eval('nav-zone', ({ dropped }) => dropped)).toBe(false);
  } finally {
    await server.stop();
  }
});

import { describe, expect, it } from 'vitest';
import { placeFrom } from '../support/earth.js';
import {
  figureOf,
  findButton,
  pressButton,
  promptsOf,
  soon,
  trafficOf,
  useBoat,
} from './boat-support.js';

const boat = useBoat();
const KNOT = 1852 / 3600;
const HARBOUR = { latitude: 52.1, longitude: 4.2 };
const AT_HARBOUR = '52°06.000′N 004°12.000′E';

it('a cockpit of tags follows a Signal K server through a restart', async () => {
  const { server, openMarkup } = boat;
  server.boat = { ...HARBOUR, course: 0, speed: 6 * KNOT };
  server.ships = [{ id: 244000001, name: 'Dredger', ...placeFrom(HARBOUR, 20, 1852) }];
  const page = await openMarkup(`
    <nav-sim unit-system="nautical" radar-range="3704" cpa-limit="500">
      <nav-feed src="${server.origin.replace('http', 'ws')}/signalk/v1/stream"></nav-feed>
      <nav-map camera="follow" trail></nav-map>
      <radar-compass contacts="all" outlines></radar-compass>
      <collision-readout fields="position course speed traffic"></collision-readout>
    </nav-sim>`);
  await soon(() => trafficOf(page)).toEqual(['Dredger', '1.00 NM', '020°', '0.34 NM', '9.4 min']);
  expect([await figureOf(page, 'position'), await figureOf(page, 'speed')]).toEqual([
    AT_HARBOUR,
    '6.0kn',
  ]);

  await server.stop();
  await soon(() => promptsOf(page)).toEqual(['No connection. Trying again…']);
  await soon(() => figureOf(page, 'speed')).toBe('–');

  server.boat = { latitude: 52.101, longitude: 4.2, course: 0, speed: 5 * KNOT };
  await server.start();
  await soon(() => figureOf(page, 'speed')).toBe('5.0kn');
  expect(await figureOf(page, 'position')).toBe('52°06.060′N 004°12.000′E');
  expect(await promptsOf(page)).toEqual(['Alarm: the position is lost.']);
});

it('a page without a feed does not load the part', async () => {
  const page = await boat.openMarkup(`<nav-sim lat="52.1" lon="4.2" unit-system="nautical">
    <collision-readout fields="position"></collision-readout></nav-sim>`);
  await soon(() => figureOf(page, 'position')).toBe(AT_HARBOUR);
  expect(boat.server.asked.filter((path) => path.endsWith('.js'))).toEqual(['/navdeck.js']);
});

describe('an anchor watch', () => {
  /** Runs in the page. */
  function countBeeps() {
    const { start } = AudioScheduledSourceNode.prototype;
    window.beeps = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      if (this.context.state === 'running') window.beeps++;
      return start.apply(this, args);
    };
  }

  async function dropAnchor() {
    boat.server.boat = HARBOUR;
    const page = await boat.openMarkup(
      `<nav-sim unit-system="nautical"><nav-feed src="ws:///signalk/v1/stream"></nav-feed>
        <nav-zone anchor radius="40"></nav-zone><nav-map></nav-map></nav-sim>`,
      (page) => page.evaluateOnNewDocument(countBeeps),
    );
    await pressButton(page, 'anchor');
    await soon(() => promptsOf(page)).toEqual(['Anchor watch: 0 m of 40 m']);
    return page;
  }

  it('survives a reload, though the boat has swung meanwhile', async () => {
    const page = await dropAnchor();
    boat.server.boat = placeFrom(HARBOUR, 70, 30);
    await page.reload();
    await pressButton(page, 'sound');
    await soon(() => promptsOf(page)).toEqual(['Anchor watch: 30 m of 40 m']);
    boat.server.boat = placeFrom(HARBOUR, 70, 45);
    await soon(() => promptsOf(page)).toContain('Alarm: outside Anchor circle.');
    expect(await page.evaluate('beeps')).toBeGreaterThan(0);
  });

  it.each([
    ['drags', ({ server }) => (server.boat = placeFrom(HARBOUR, 0, 60)), 'outside Anchor circle'],
    ['loses its server', ({ server }) => server.stop(), 'the position is lost'],
  ])('is heard in a hidden tab when the boat %s', async (_, mishap, alarm) => {
    const page = await dropAnchor();
    await (await boat.open('about:blank')).bringToFront();
    await soon(() => page.evaluate('[document.hidden, beeps]')).toEqual([true, 0]);
    await mishap(boat);
    await soon(() => page.evaluate('beeps')).toBeGreaterThan(0);
    await page.bringToFront();
    await soon(() => promptsOf(page)).toContain(`Alarm: ${alarm}.`);
  });
});

describe('the device’s position', () => {
  /** Runs in the page. */
  function countRequests() {
    const { watchPosition } = Geolocation.prototype;
    window.requests = 0;
    Geolocation.prototype.watchPosition = function (...args) {
      window.requests++;
      return watchPosition.apply(this, args);
    };
  }

  const openLocator = (permissions, { tags = '', accuracy = 5 } = {}) =>
    boat.openMarkup(
      `<nav-sim unit-system="nautical"><nav-feed src="geolocation"></nav-feed>${tags}<nav-map></nav-map>
        <collision-readout fields="position"></collision-readout></nav-sim>`,
      async (page) => {
        await page.browserContext().overridePermissions(boat.server.origin, permissions);
        await page.setGeolocation({ ...HARBOUR, accuracy });
        await page.evaluateOnNewDocument(countRequests);
      },
    );

  it('is asked for only when the visitor presses the button', async () => {
    const page = await openLocator(['geolocation']);
    await findButton(page, 'locate');
    expect([await page.evaluate('requests'), await figureOf(page, 'position')]).toEqual([0, '–']);
    await pressButton(page, 'locate');
    await soon(() => figureOf(page, 'position')).toBe(AT_HARBOUR);
    await page.setGeolocation({ latitude: 52.1005, longitude: 4.2 });
    await soon(() => figureOf(page, 'position')).toBe('52°06.030′N 004°12.000′E');
  });

  it('does not give up a real fix for a guess', async () => {
    const page = await openLocator(['geolocation']);
    await pressButton(page, 'locate');
    await soon(() => figureOf(page, 'position')).toBe(AT_HARBOUR);
    await page.setGeolocation({ latitude: 52.11, longitude: 4.2, accuracy: 2000 });
    await soon(() => page.$eval('nav-feed', ({ skipped }) => skipped)).toBeGreaterThan(0);
    expect(await figureOf(page, 'position')).toBe(AT_HARBOUR);
  });

  const ANCHOR = '<nav-zone anchor radius="40"></nav-zone>';

  it('is no place to drop an anchor while it is rough, and says so', async () => {
    const page = await openLocator(['geolocation'], { tags: ANCHOR, accuracy: 5000 });
    await pressButton(page, 'locate');
    await soon(async () => (await promptsOf(page)).join()).toMatch(/only true to 2.70 NM/);
    expect(await page.$eval('nav-zone', (zone) => zone.drop())).toBe(false);
    await soon(() => page.errors.join()).toContain('only true to 5000 m');
    page.errors.length = 0;
    await page.setGeolocation({ latitude: 52.11, longitude: 4.2, accuracy: 5 });
    await findButton(page, 'anchor');
    expect(await figureOf(page, 'position')).toBe('52°06.600′N 004°12.000′E');
  });

  it('asks to be kept in view at anchor, and goes on after a reload with no press', async () => {
    const WATCHING = [
      'Keep this page in view. A browser gives no position to a hidden tab.',
      'Anchor watch: 0 m of 40 m',
    ];
    const page = await openLocator(['geolocation'], { tags: ANCHOR });
    await pressButton(page, 'locate');
    await pressButton(page, 'anchor');
    await soon(() => promptsOf(page)).toEqual(WATCHING);
    await page.reload();
    await soon(() => promptsOf(page)).toEqual(WATCHING);
  });

  it('says when it is refused, and can be asked for again', async () => {
    const page = await openLocator([]);
    await pressButton(page, 'locate');
    await soon(async () => (await promptsOf(page)).join()).toContain('was not allowed');
    expect(page.errors.splice(0).join()).toContain('was not allowed');
    await page.browserContext().overridePermissions(boat.server.origin, ['geolocation']);
    await pressButton(page, 'locate');
    await soon(() => figureOf(page, 'position')).toBe(AT_HARBOUR);
  });
});

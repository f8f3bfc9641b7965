import { describe, expect, it } from 'vitest';
import { placeFrom } from '../support/earth.js';
import { figureOf, soon, useBoat } from './boat-support.js';

const boat = useBoat();
const HARBOUR = { latitude: 52.1, longitude: 4.2 };
const IN_HARBOUR = 'lat="52.1" lon="4.2" unit-system="nautical"';

describe('a place in degrees', () => {
  it('lines up with a chart that loads later', async () => {
    const { server, openMarkup } = boat;
    let sendChart;
    const chart = new Promise((resolve) => (sendChart = resolve));
    server.files['/chart.geojson'] = () => chart;
    const page = await openMarkup(`<nav-sim ${IN_HARBOUR}><nav-map></nav-map>
      <nav-obstacle src="chart.geojson"></nav-obstacle>
      <collision-readout fields="position"></collision-readout></nav-sim>`);
    const rocks = [placeFrom(HARBOUR, 60, 900), placeFrom(HARBOUR, 10, 90_000)];
    const coordinates = rocks.map(({ longitude, latitude }) => [longitude, latitude]);
    sendChart(JSON.stringify({ type: 'MultiPoint', coordinates }));
    const nearest = () => page.$eval('nav-sim', ({ sim }) => sim.contacts[0] ?? {});
    await soon(nearest).toMatchObject({ bearing: expect.closeTo(60, 1) });
    expect((await nearest()).distance).toBeCloseTo(900, 0);
    expect(await figureOf(page, 'position')).toBe('52°06.000′N 004°12.000′E');
  });

  it('is on a fitted map, and so is the boat, though the chart is of somewhere near', async () => {
    const { server, openMarkup } = boat;
    server.files['/chart.geojson'] =
      '{"type":"LineString","coordinates":[[4.3,52.2],[4.31,52.21]]}';
    server.boat = HARBOUR;
    const page =
      await openMarkup(`<nav-sim><nav-map></nav-map><nav-obstacle src="chart.geojson"></nav-obstacle>
      <nav-feed src="ws:///signalk/v1/stream"></nav-feed><nav-waypoint lat="52.15" lon="4.4"></nav-waypoint></nav-sim>`);
    const shown = () =>
      page.$eval('nav-sim', ({ sim, projection }) => {
        const { left, top, width, height } = sim.settings;
        const isIn = ({ x, y }) => x > left && x < left + width && y > top && y < top + height;
        const isReady = sim.view.walls.length && sim.view.craft.located;
        return isReady && [sim.craft, ...sim.waypoints, projection.toWorld(4.31, 52.21)].map(isIn);
      });
    await soon(shown).toEqual([true, true, true]);
    server.boat = placeFrom(HARBOUR, 200, 9000);
    await soon(() => page.$eval('nav-sim', ({ sim }) => sim.settings.height)).toBeGreaterThan(
      20_000,
    );
    expect(await shown()).toEqual([true, true, true]);
  });

  it('may be each point of a GPX route', async () => {
    const points = [placeFrom(HARBOUR, 45, 3704), placeFrom(HARBOUR, 90, 9000)].map(
      ({ latitude, longitude }, i) =>
        `<rtept lat="${latitude}" lon="${longitude}"><name>Buoy ${i + 1}</name></rtept>`,
    );
    boat.server.files['/route.gpx'] = `<gpx><rte>${points.join('')}</rte></gpx>`;
    const page = await boat.openMarkup(`<nav-sim ${IN_HARBOUR}>
      <nav-waypoint src="route.gpx"></nav-waypoint><nav-waypoint label="Home" lat="52.1" lon="4.2"></nav-waypoint>
      <collision-readout fields="next"></collision-readout></nav-sim>`);
    const labels = () => page.$eval('nav-sim', ({ sim }) => sim.waypoints.map((one) => one.label));
    await soon(labels).toEqual(['Buoy 1', 'Buoy 2', 'Home']);
    await soon(() => figureOf(page, 'next')).toMatch(/2\.00\s?NM/);
  });
});

describe('tiles', () => {
  const tile = (colour) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><rect width="256" height="256" fill="${colour}"/></svg>`;

  /** The equator and the prime meridian part the tiles at every zoom. Those to the south-west are missing. */
  function serveQuarters({ hasFinest = true } = {}) {
    const colours = { 'north-west': '#f00', 'north-east': '#0f0', 'south-east': '#00f' };
    for (let zoom = 8; zoom <= (hasFinest ? 19 : 11); zoom++) {
      const middle = 2 ** (zoom - 1);
      for (let column = middle - 3; column < middle + 3; column++)
        for (let row = middle - 3; row < middle + 3; row++) {
          const quarter = `${row < middle ? 'north' : 'south'}-${column < middle ? 'west' : 'east'}`;
          if (colours[quarter])
            boat.server.files[`/${zoom}/${column}/${row}.svg`] = tile(colours[quarter]);
        }
    }
  }

  const openMap = (attributes) =>
    boat.openMarkup(`<nav-sim lat="0.002" lon="0.003">
      <nav-map ${attributes} without="grid" style="--nav-background:#fff"></nav-map></nav-sim>`);

  /** Runs in the page. The colours just round the place where the quarters meet. */
  function coloursAtMeeting(map) {
    const canvas = map.shadowRoot.querySelector('canvas');
    const box = canvas.getBoundingClientRect();
    const meeting = map.parentNode.projection.toWorld(0, 0);
    const { x, y } = map.toClient(meeting.x, meeting.y);
    return [-2, 2].flatMap((down) =>
      [-2, 2].map((across) => {
        const pixel = new OffscreenCanvas(1, 1).getContext('2d');
        pixel.drawImage(canvas, Math.round(box.x - x - across), Math.round(box.y - y - down));
        const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
        return (
          { '255,0,0': 'red', '0,255,0': 'green', '0,0,255': 'blue' }[[red, green, blue]] ?? 'none'
        );
      }),
    );
  }

  it.each([
    ['lie where their degrees are, and missing ones do no harm', true],
    ['are filled from coarser ones', false],
  ])('%s', async (_, hasFinest) => {
    serveQuarters({ hasFinest });
    const page = await openMap('tiles="/{z}/{x}/{y}.svg" attribution="© <b>Harbour</b>"');
    await soon(() => page.$eval('nav-map', coloursAtMeeting)).toEqual([
      'red',
      'green',
      'none',
      'blue',
    ]);
    const credit = await page.$eval('nav-map >>> [part~=attribution]', (part) => part.innerText);
    expect(credit).toBe('© <b>Harbour</b>');
    await page.waitForNetworkIdle({ idleTime: 200 });
    const { asked } = boat.server;
    expect(new Set(asked).size).toBe(asked.length);
  });

  it('come from six levels up when the server ends there', async () => {
    serveQuarters({ hasFinest: false });
    const page = await openMap('tiles="/{z}/{x}/{y}.svg" camera="free" zoom="24"');
    const levels = () => boat.server.asked.map((path) => Number(path.split('/')[1]) || 0);
    const middle = (canvas) => {
      const pixel = new OffscreenCanvas(1, 1).getContext('2d');
      pixel.drawImage(canvas, -50, -50);
      return [...pixel.getImageData(0, 0, 1, 1).data];
    };
    await soon(() => page.$eval('nav-map >>> canvas', middle)).toEqual([0, 255, 0, 255]);
    expect(Math.max(...levels())).toBeGreaterThanOrEqual(17);
  });

  it('are not asked for again and again from a server that refuses them, and the page is told', async () => {
    const page = await openMap('tiles="/{z}/{x}/{y}.svg" camera="free"');
    await soon(() => page.errors.join()).toContain('the server gives no tile');
    expect(page.errors.splice(0)).toHaveLength(1);
    const count = () => boat.server.asked.filter((path) => path.endsWith('.svg')).length;
    const before = count();
    for (let i = 0; i < 4; i++) await page.click('nav-map >>> [part~=zoom-in]');
    await page.waitForNetworkIdle({ idleTime: 200 });
    expect([before <= 8, count()]).toEqual([true, before]);
  });

  it('come from nowhere by default', async () => {
    const page = await openMap('');
    await page.waitForNetworkIdle({ idleTime: 200 });
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop()),
    );
    expect(loaded.filter((name) => name !== 'favicon.ico')).toEqual(['navdeck.js']);
  });
});

import { describe, expect, it } from 'vitest';
import { readTrack } from '../../../src/feeds.ts';
import { readRoute } from '../../../src/features/feeds/readers/read-route.ts';

const NOON = Date.UTC(2026, 5, 21, 12);
const at = (seconds) => `<time>${new Date(NOON + 1000 * seconds).toISOString()}</time>`;
const point = (lat, content = '', lon = 4) => `<trkpt lat="${lat}" lon="${lon}">${content}</trkpt>`;
const trk = (...points) => `<trk><trkseg>${points.join('')}</trkseg></trk>`;
const gpx = (...content) => `<gpx version="1.1">${content.join('')}</gpx>`;
const routeIn = (file) =>
  readRoute(
    new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file)).buffer,
  );

const secondsOf = ({ fixes }) => fixes.map(({ time }) => Math.round((time - NOON) / 1000));
const messagesOf = ({ problems }) => problems.map(({ message }) => message);
const latitudesOf = ({ places }) => places.map(({ latitude }) => latitude);

describe('a GPX track', () => {
  it.each([
    ['its ends', [at(0), '', '', at(100)], [0, 10, 40, 100]],
    ['its middle', ['', at(10), at(40), ''], [0, 10, 40, 100]],
    ['all but one point', [at(0), at(70), '<time>later</time>', at(100)], [0, 70, 80, 100]],
  ])('with times on %s has the others by distance', async (_, times, seconds) => {
    const points = [52, 52.001, 52.004, 52.01].map((lat, i) => point(lat, times[i]));
    const track = await readTrack(gpx(trk(...points)));
    expect([secondsOf(track), track.isTimed]).toEqual([seconds, true]);
    expect(track.problems).toMatchObject([{ isSkipped: false }]);
  });

  it('that stands still between two times has even ones', async () => {
    const track = await readTrack(gpx(trk(point(52, at(0)), point(52), point(52, at(10)))));
    expect(secondsOf(track)).toEqual([0, 5, 10]);
  });

  it('skips and counts what is no fix, and keeps the times of its ends', async () => {
    const track = await readTrack(
      gpx(
        trk(
          point(0, at(0), 0),
          point(52),
          point(60, '<fix>none</fix>'),
          point(52.001, '<fix>3d</fix>'),
          point(52.004),
          point(61, `${at(40)}<fix>none</fix>`),
        ),
      ),
    );
    expect(track.fixes.map(({ latitude }) => latitude)).toEqual([52, 52.001, 52.004]);
    expect(secondsOf(track)).toEqual([0, 10, 40]);
    expect(messagesOf(track).slice(0, 2)).toEqual([
      '1 skipped for a position that cannot be',
      '2 skipped for having no fix',
    ]);
  });
});

describe('a route', () => {
  const rte = (name, ...latitudes) =>
    `<rte><name>${name}</name>${latitudes.map((lat) => `<rtept lat="${lat}" lon="4"/>`).join('')}</rte>`;
  const positions = (...latitudes) => latitudes.map((latitude) => [4, latitude]);
  const line = (...latitudes) => ({ type: 'LineString', coordinates: positions(...latitudes) });
  const spot = (latitude) => ({ type: 'Point', coordinates: [4, latitude] });
  const collection = (...geometries) => ({ type: 'GeometryCollection', geometries });
  const feature = (geometry, name) => ({ type: 'Feature', properties: { name }, geometry });

  it.each([
    [gpx(rte('Empty'), rte('Out', 52, 53), rte('Home', 53, 52)), /route "Out".*not route "Home"/],
    [gpx(trk(point(52), point(53)), trk(point(60))), /track 1 .*not track 2/],
    [{ features: [feature(line(52, 53)), feature(line(60, 61), 'B')] }, /not line "B"/],
  ])('is the first of several, and the others are named (%#)', async (file, named) => {
    const route = await routeIn(file);
    expect([latitudesOf(route), messagesOf(route)]).toEqual([
      [52, 53],
      [expect.stringMatching(named)],
    ]);
  });

  it('from a track leaves out what is no fix', async () => {
    const route = await routeIn(gpx(trk(point(0, '', 0), point(52), point(9, '<fix>none</fix>'))));
    expect([latitudesOf(route), messagesOf(route)]).toEqual([
      [52],
      [expect.stringMatching(/^2 skipped/)],
    ]);
  });

  it.each([
    { type: 'MultiPoint', coordinates: positions(52, 53) },
    feature({ type: 'MultiPoint', coordinates: positions(52, 53) }),
    collection(spot(9), line(52, 53)),
    collection(spot(52), collection(spot(53))),
    { features: [feature(collection(line(52), line(53)))] },
  ])('is read from %j', async (file) => {
    const route = await routeIn(file);
    expect([latitudesOf(route), route.problems]).toEqual([[52, 53], []]);
  });

  it('is refused in another datum, wherever that is stated', async () => {
    const crs = { type: 'name', properties: { name: 'EPSG:4230' } };
    for (const file of [{ ...line(52), crs }, feature({ ...line(52), crs })])
      await expect(routeIn(file)).rejects.toThrow('"EPSG:4230" is not supported');
  });
});

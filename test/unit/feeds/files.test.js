import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { passageChart, passageLog, passageRoute } from '../../../scripts/recordings/passage.js';
import { readTrack } from '../../../src/feeds.ts';
import { readRoute } from '../../../src/features/feeds/readers/read-route.ts';

const NOON = Date.UTC(2026, 5, 21, 12);
const gpx = (body) => `<?xml version="1.0"?>\n<gpx version="1.1">${body}</gpx>`;
const track = (points) => gpx(`<trk><trkseg>${points}</trkseg></trk>`);
const routeIn = (text) => readRoute(new TextEncoder().encode(text).buffer);

describe('a GPX track', () => {
  it('gives its points in order of time, with a speed and course from their extensions', async () => {
    const text = track(`
      <trkpt lat="52.1" lon="4.2"><time>2026-06-21T14:00:10+02:00</time></trkpt>
      <trkpt lat="north" lon="4.2"/>
      <trkpt lon="-4" lat="-52"><time>2026-06-21T12:00:00</time>
        <extensions><g:Point><g:speed>2.5</g:speed><g:course>10</g:course></g:Point></extensions>
      </trkpt>`);
    expect(await readTrack(text)).toEqual({
      fixes: [
        { time: NOON, latitude: -52, longitude: -4, speed: 2.5, course: 10 },
        { time: NOON + 10_000, latitude: 52.1, longitude: 4.2 },
      ],
      isTimed: true,
      problems: [{ message: '1 skipped for a position that cannot be', count: 1, isSkipped: true }],
    });
  });

  it('is evenly spaced if it has no times, and says so', async () => {
    const { fixes, problems } = await readTrack(track('<trkpt lat="1" lon="2"/>'.repeat(3)));
    expect(fixes.map(({ time }) => time)).toEqual([0, 1000, 2000]);
    expect(problems).toMatchObject([{ message: expect.stringContaining('has no times') }]);
  });
});

describe('JSON poses', () => {
  const POSES = [
    { time: 0, x: 1, y: 2, heading: 270 },
    { time: 500, id: '7', label: 'Tug', latitude: 52, longitude: 4, speed: 3 },
  ];

  it.each([
    ['one to a line', POSES.map((pose) => JSON.stringify(pose)).join('\r\n')],
    ['as a list', JSON.stringify(POSES)],
    ['as an indented list', JSON.stringify(POSES, null, 2)],
    ['gzipped', gzipSync(JSON.stringify(POSES))],
    [
      'with other names, and numbers as text',
      '{"time":0,"x":"1","y":"2","heading":-450}\n{"time":500,"id":7,"name":"Tug","lat":52,"lng":4,"speed":3}',
    ],
  ])('are read %s', async (_, text) => {
    expect(await readTrack(text)).toEqual({ fixes: POSES, isTimed: true, problems: [] });
  });

  it('outlast a list that was never closed', async () => {
    const lines = POSES.map((pose) => `${JSON.stringify(pose)},\r\n`);
    expect((await readTrack(`[\r\n${lines.join('')}`)).fixes).toEqual(POSES);
  });

  it.each([1782000000.25, 1782000000250, '2026-06-21T00:00:00.250Z'])(
    'may give the time as %s',
    async (time) => {
      const { fixes } = await readTrack(JSON.stringify({ time, x: 1 }));
      expect(fixes[0].time).toBe(Date.UTC(2026, 5, 21, 0, 0, 0, 250));
    },
  );

  it('outlast a heading above them, whatever signs they hold', async () => {
    const { fixes } = await readTrack('// Saturday\n{"time":0,"label":"$1!","x":1,"y":2}');
    expect(fixes).toEqual([{ time: 0, label: '$1!', x: 1, y: 2 }]);
  });

  it.each(['"n/a"', 'null', '1e99'])('have no place if x is %s', async (x) => {
    const { fixes, problems } = await readTrack(`{"time":0,"x":${x},"y":2,"heading":5}`);
    expect(fixes).toEqual([{ time: 0, heading: 5 }]);
    expect(problems[0].message).toBe('1 skipped for a position that cannot be');
  });

  it('outlast a line that was cut off', async () => {
    const { fixes, problems } = await readTrack('{"time":0,"x":1,"y":2}\n{"time":9,"x":');
    expect([fixes.length, problems[0].message]).toEqual([1, '1 skipped for being damaged JSON']);
  });
});

describe('readTrack', () => {
  it.each([
    ['', /it is empty/],
    ['<!doctype html><h1>Not found</h1>', /not NMEA 0183.*starts with "<!doctype/],
    ['time,lat,lon\n0,52,4', /not NMEA 0183.*starts with "time,lat/],
    ['[{"x":1,"y":2},]', /JSON is malformed/],
    ['[{"east":1}]', /JSON has no pose/],
    [gpx('<rte><rtept lat="1" lon="2"/></rte>'), /no track.*<nav-waypoint>/],
    [7, /must be text, bytes or a Blob, got "7"/],
    [{ size: 3e8, arrayBuffer: () => expect.unreachable() }, /100000000 bytes/],
  ])('refuses %j', (input, message) => expect(readTrack(input)).rejects.toThrow(message));

  it('reads a long log as it does a short one', async () => {
    const once = await readTrack(passageLog());
    const often = await readTrack(passageLog().repeat(20));
    expect([often.fixes.length, often.problems]).toEqual([20 * once.fixes.length, []]);
  });

  it('stops when it is told to', async () => {
    const signal = AbortSignal.abort(new Error('enough'));
    await expect(readTrack(passageLog(), { signal })).rejects.toThrow('enough');
  });
});

describe('a route', () => {
  it.each([
    gpx('<wpt lat="9" lon="9"/><rte><rtept lat="52" lon="4"/><rtept lat="53" lon="5"/></rte>'),
    gpx('<wpt lat="52" lon="4"/><wpt lat="53" lon="5"/>'),
    track('<trkpt lat="52" lon="4"/><trkpt lat="53" lon="5"/>'),
    '{"type":"LineString","coordinates":[[4,52],[5,53,0]]}',
    '{"features":[{"geometry":null},{"geometry":{"type":"MultiLineString","coordinates":[[[4,52]],[[5,53]]]}}]}',
  ])('is read from %s', async (text) => {
    expect((await routeIn(text)).places).toEqual([
      { latitude: 52, longitude: 4 },
      { latitude: 53, longitude: 5 },
    ]);
  });

  it.each([
    [gpx(''), 'no route, line or points'],
    [gpx('<wpt lat="1" lon="2"/><wpt lat="91" lon="2"/>'), 'point 2 has no lat and lon'],
    [gpx('<wpt lat="1" lon="2"/>'.repeat(10_001)), '10000 points'],
    ['52,4', 'not GPX or GeoJSON'],
  ])('is refused with its cause (%#)', (text, cause) =>
    expect(routeIn(text)).rejects.toThrow(cause),
  );
});

it.each([
  ['passage.nmea', passageLog],
  ['passage.gpx', passageRoute],
  ['passage.geojson', passageChart],
])('demo/%s is what its script writes', (name, write) => {
  expect(readFileSync(`demo/${name}`, 'utf8')).toBe(write());
});

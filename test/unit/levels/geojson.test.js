import { describe, expect, it } from 'vitest';
import { createProjection, readGeoJson } from '../../../src/levels.ts';
import { boxOf, fixture, ids, messages, pairs } from './level-helpers.js';

const harbour = fixture('harbour.geojson');
const read = (object, options) => readGeoJson(JSON.stringify(object), options);
const line = (...flat) => ({ type: 'LineString', coordinates: pairs(flat) });
const polygon = (...rings) => ({ type: 'Polygon', coordinates: rings.map(pairs) });
const collection = (...geometries) => ({
  type: 'FeatureCollection',
  features: geometries.map((geometry) => ({ type: 'Feature', geometry })),
});
const METRES_PER_DEGREE = 111319.49;

describe('features', () => {
  it('each give one shape, labelled from its name', async () => {
    const { shapes, bounds } = await readGeoJson(harbour);
    expect(shapes).toMatchObject([
      { kind: 'polygon', id: 'basin', label: "Bassin d'été", rings: { length: 2 } },
      { kind: 'polyline', label: 'Pier, north' },
      { kind: 'compound', id: 7, parts: [{ radius: 0 }, { radius: 0 }] },
    ]);
    expect([bounds.x, bounds.y, Math.round(bounds.width), Math.round(bounds.height)]).toEqual([
      0, 0, 1482, 1112,
    ]);
  });

  it('are picked by class, id or a name with a comma', async () => {
    expect(ids(await readGeoJson(harbour, { select: 'water,7' }))).toEqual(['basin', 7]);
    expect(ids(await readGeoJson(harbour, { exclude: 'pier, north' }))).toEqual(['basin', 7]);
  });

  it('may be bare, nested, empty or written with numbers as text', async () => {
    const { shapes, problems } = await read({
      type: 'GeometryCollection',
      geometries: [
        { type: 'Point', coordinates: ['1', '2'] },
        { type: 'MultiLineString', coordinates: [pairs([0, 0, 1, 1]), []] },
        {
          type: 'GeometryCollection',
          geometries: [{ type: 'MultiPolygon', coordinates: [[pairs([0, 0, 1, 0, 1, 1])]] }],
        },
      ],
    });
    expect([shapes[0].parts.map(({ kind }) => kind), problems]).toEqual([
      ['circle', 'polyline', 'polygon'],
      [],
    ]);
  });

  it('are reported when malformed, and refused when none is sound', async () => {
    const level = await read(
      collection(null, line(0, 0, 1, null), { type: 'Arc' }, line(0, 0, 1, 1)),
    );
    expect(level.shapes).toHaveLength(1);
    expect(messages(level)).toEqual([
      expect.stringMatching(/^feature 2: expected longitude/),
      'feature 3: unknown geometry type "Arc"',
    ]);
    await expect(read(line(551000, 4180000, 551100, 4180000))).rejects.toThrow(
      /in degrees \(WGS 84\)/,
    );
  });

  it('are picked by any property, unless the word is a name in the file', async () => {
    const feature = (id, properties) => ({
      type: 'Feature',
      id,
      properties,
      geometry: line(0, 0, 1, 1),
    });
    const features = [feature(1, { man_made: 'pier' }), feature(2, { depth: 1, lit: true })];
    const picked = async (select) => ids(await read(features, { select }));
    const choices = ['pier', 'man_made = pier', 'lit', '1', 'depth=1'];
    expect(await Promise.all(choices.map(picked))).toEqual([[1], [1], [2], [1], [2]]);
  });

  it('are discs where a point has a radius', async () => {
    const geometry = { type: 'Point', coordinates: [5, 50] };
    const { shapes } = await read({ type: 'Feature', properties: { radius: 40 }, geometry });
    expect(shapes).toEqual([{ kind: 'circle', x: 0, y: 0, radius: 40 }]);
  });

  it('are refused with a hint when latitude comes first', async () => {
    await expect(read(line(37.8, -122.4, 37.9, -122.4))).rejects.toThrow(/look swapped/);
  });

  it('follow a stated coordinate system, or are refused by its name', async () => {
    const widthIn = async (name) =>
      (await read({ ...line(0, 0, 12, 0), crs: { properties: { name } } })).bounds.width;
    expect(await widthIn('urn:ogc:def:crs:EPSG::3857')).toBeCloseTo(12);
    for (const name of [
      'urn:ogc:def:crs:OGC:1.3:CRS84',
      'EPSG:4326',
      'urn:ogc:def:crs:EPSG::4269',
    ]) {
      expect((await widthIn(name)) / METRES_PER_DEGREE).toBeCloseTo(12);
    }
    await expect(widthIn('EPSG:27700')).rejects.toThrow('"EPSG:27700" is not supported');
  });

  it('have bounds with an area even as one point', async () => {
    expect((await read({ type: 'Point', coordinates: [5, 90] })).bounds).toEqual({
      x: 0,
      y: 0,
      width: 1,
      height: 1,
    });
  });
});

describe('the antimeridian', () => {
  it.each([
    ['a line across it', line(179, 0, -179, 0), 2],
    ['a line with a point on each side of it', line(179, 0, 180, 0, -180, 0, -179, 0), 2],
    ['a shape cut at it', collection(line(178, 0, 180, 0), line(-180, 0, -179, 0)), 3],
    ['longitudes past 180', line(179, 0, 183, 0), 4],
    [
      'a hole beyond it',
      polygon([178, -1, -178, -1, -178, 1, 178, 1], [-179.5, 0, -179, 0, -179, 0.5]),
      4,
    ],
    ['the whole Earth', polygon([-180, -90, 180, -90, 180, 90, -180, 90, -180, -90]), 360],
    ['a band round the Earth', polygon([-180, -9, 180, -9, 180, 9, -180, 9, -180, -9]), 360],
  ])('%s is as wide as on the globe', async (_, object, degrees) => {
    const { bounds } = await read(object);
    expect(bounds.x).toBeCloseTo(0);
    expect(bounds.width / METRES_PER_DEGREE).toBeCloseTo(degrees);
  });

  it('is crossed by a long edge only with a word about it', async () => {
    const level = await read(polygon([-130, 0, 150, 0, 150, 9, -130, 9, -130, 0]));
    expect(messages(level)).toEqual([expect.stringMatching(/-130 to 150 was taken the short way/)]);
  });

  it('is not crossed by a mask that stops just short of it', async () => {
    const level = await read(
      polygon([-179.99, -80, 179.99, -80, 179.99, 80, -179.99, 80, -179.99, -80]),
    );
    expect([level.bounds.width / METRES_PER_DEGREE, level.problems]).toEqual([
      expect.closeTo(359.98),
      [],
    ]);
  });

  it('closes a ring round a pole through that pole', async () => {
    const { bounds, projection } = await read(polygon([0, -70, 120, -70, -120, -70, 0, -70]));
    expect(projection.toLonLat(0, bounds.height).latitude).toBeCloseTo(-90);
  });

  it('places a fix on either side, and gives it back', async () => {
    const { projection } = await read(line(179, 1, -179, -1));
    const { x, y } = projection.toWorld(-179.5, 1);
    expect([x / METRES_PER_DEGREE, y]).toEqual([expect.closeTo(1.5), 0]);
    expect(projection.toLonLat(x, y)).toEqual({
      longitude: expect.closeTo(-179.5, 9),
      latitude: 1,
    });
  });
});

describe('the projection', () => {
  it('lines up a second file with the first', async () => {
    const { projection } = await readGeoJson(harbour);
    const approach = line(-4.52, 48.38, -4.5, 48.38);
    for (const choice of [projection, async () => projection]) {
      const level = await read(approach, { projection: choice });
      expect(level.projection).toBe(projection);
      expect(boxOf(level.shapes[0])).toEqual([expect.closeTo(-1482, 0), 0, 0, 0]);
      expect(level.bounds.x).toBeLessThan(0);
    }
  });

  it('refuses a centre that is not on the Earth', () => {
    expect(() => createProjection({ longitude: 0, latitude: 91 })).toThrow(RangeError);
  });

  /** A point of the WGS 84 ellipsoid in space. Over a short step, its chord is the true distance. */
  function inSpace({ longitude, latitude }) {
    const [lon, lat] = [longitude, latitude].map((degrees) => (degrees * Math.PI) / 180);
    const [a, b] = [6378137, 6356752.314245];
    const reduced = Math.atan((b / a) * Math.tan(lat));
    return [
      a * Math.cos(reduced) * Math.cos(lon),
      a * Math.cos(reduced) * Math.sin(lon),
      b * Math.sin(reduced),
    ];
  }

  // The table in docs/level-files.md: latitude, then percent for maps 10, 100 and 1,000 km tall.
  it.each([
    [0, [0, 0.003, 0.31]],
    [30, [0.045, 0.46, 5.1]],
    [45, [0.078, 0.79, 8.8]],
    [60, [0.14, 1.4, 16]],
  ])('has the documented error at latitude %d', (latitude, documented) => {
    const { toLonLat } = createProjection({ longitude: 10, latitude });
    const errorAt = (y, dx, dy) => {
      const [from, to] = [inSpace(toLonLat(0, y)), inSpace(toLonLat(dx, y + dy))];
      return Math.abs(1 / Math.hypot(...from.map((value, i) => value - to[i])) - 1) * 100;
    };
    const errors = [5e3, 5e4, 5e5].map((y) =>
      Math.max(errorAt(y, 1, 0), errorAt(-y, 1, 0), errorAt(-y, 0, 1)),
    );
    expect(errors.map((error) => Number(Number(error.toPrecision(2)).toFixed(3)))).toEqual(
      documented,
    );
  });
});

it('refuses a fix that is not longitude and then latitude', () => {
  const { toWorld } = createProjection({ longitude: -122, latitude: 38 });
  expect(() => toWorld(37.82, -122.41)).toThrow(/latitude must be a number from -90 to 90/);
  expect(() => toWorld([-122.41, 37.82])).toThrow(/longitude must be a number/);
  expect(() => toWorld(NaN, 0)).toThrow(RangeError);
});

it('names the part of a projection’s centre or origin that is wrong', () => {
  const centre = { longitude: -122, latitude: 38 };
  expect(() => createProjection({ longitude: 38, latitude: -122 })).toThrow(/^centre\.latitude/);
  expect(() => createProjection(centre, { longitude: NaN, latitude: 38 })).toThrow(
    /^origin\.longitude/,
  );
});
